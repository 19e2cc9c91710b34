/** What a user asks of history: which readings, and in what steps. */
@NullMarked
package io.sensorline.archive.query;

import org.jspecify.annotations.NullMarked;

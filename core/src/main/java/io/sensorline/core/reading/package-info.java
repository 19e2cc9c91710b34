/** What a reading is, and how large its parts may be. */
@NullMarked
package io.sensorline.core.reading;

import org.jspecify.annotations.NullMarked;

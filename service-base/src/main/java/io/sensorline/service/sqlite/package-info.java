/** SQLite, set up to survive a power cut. */
@NullMarked
package io.sensorline.service.sqlite;

import org.jspecify.annotations.NullMarked;

/** The fleet's state in SQLite. Whoever uses the database holds the fleet's monitor. */
@NullMarked
package io.sensorline.fleet.store;

import org.jspecify.annotations.NullMarked;

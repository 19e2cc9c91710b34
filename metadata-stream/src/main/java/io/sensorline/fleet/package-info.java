/** Folds the metadata topic into the state of the fleet, and serves that. */
@NullMarked
package io.sensorline.fleet;

import org.jspecify.annotations.NullMarked;

/** Answers about the fleet, now and over a period. Each class takes the fleet's monitor itself. */
@NullMarked
package io.sensorline.fleet.questions;

import org.jspecify.annotations.NullMarked;

/** Finds what is wrong with the fleet and the pipeline, and tells the webhook. */
@NullMarked
package io.sensorline.fleet.watch;

import org.jspecify.annotations.NullMarked;

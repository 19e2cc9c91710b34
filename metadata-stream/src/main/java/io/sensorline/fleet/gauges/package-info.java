/** The fleet and the pipeline as Prometheus gauges. */
@NullMarked
package io.sensorline.fleet.gauges;

import org.jspecify.annotations.NullMarked;

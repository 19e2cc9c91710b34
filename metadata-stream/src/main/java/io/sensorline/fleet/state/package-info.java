/** The fleet's sensors and gateways, in memory, and the judgement of each. Times are in milliseconds. */
@NullMarked
package io.sensorline.fleet.state;

import org.jspecify.annotations.NullMarked;

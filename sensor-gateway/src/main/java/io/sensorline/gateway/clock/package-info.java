/** Whether the gateway's time can be believed, and what becomes of readings until it can. */
@NullMarked
package io.sensorline.gateway.clock;

import org.jspecify.annotations.NullMarked;

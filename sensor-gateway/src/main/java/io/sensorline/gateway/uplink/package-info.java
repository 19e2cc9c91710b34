/** From the spool to Kafka. */
@NullMarked
package io.sensorline.gateway.uplink;

import org.jspecify.annotations.NullMarked;

/** The spool: input is in it before the gateway says yes, and until Kafka has it. */
@NullMarked
package io.sensorline.gateway.spool;

import org.jspecify.annotations.NullMarked;

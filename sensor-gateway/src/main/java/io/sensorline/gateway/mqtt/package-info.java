/** Subscribes to the user's MQTT brokers, and acknowledges each message once it is in the spool. */
@NullMarked
package io.sensorline.gateway.mqtt;

import org.jspecify.annotations.NullMarked;

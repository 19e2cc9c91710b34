/** The launcher round stock Kafka. */
@NullMarked
package io.sensorline.broker;

import org.jspecify.annotations.NullMarked;

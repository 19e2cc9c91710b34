/** What each role may do in Kafka. */
@NullMarked
package io.sensorline.broker.rights;

import org.jspecify.annotations.NullMarked;

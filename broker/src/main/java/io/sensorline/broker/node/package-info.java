/** One Kafka node: its place in the cluster, its settings, its folder and its life. */
@NullMarked
package io.sensorline.broker.node;

import org.jspecify.annotations.NullMarked;

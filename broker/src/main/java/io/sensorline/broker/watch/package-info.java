/** What a node tells the outside over HTTP: health and metrics. */
@NullMarked
package io.sensorline.broker.watch;

import org.jspecify.annotations.NullMarked;

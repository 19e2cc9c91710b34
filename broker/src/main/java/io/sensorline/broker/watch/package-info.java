/** What a node tells over HTTP: health, metrics, and answers to the other launchers. */
@NullMarked
package io.sensorline.broker.watch;

import org.jspecify.annotations.NullMarked;

/** Follows log files through rotation, truncation and restarts. */
@NullMarked
package io.sensorline.gateway.tail;

import org.jspecify.annotations.NullMarked;

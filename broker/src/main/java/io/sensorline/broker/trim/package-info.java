/** The guard that deletes records, once they are read and old. */
@NullMarked
package io.sensorline.broker.trim;

import org.jspecify.annotations.NullMarked;

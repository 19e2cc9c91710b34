/** Times as people write them, and the two nights a year when local time misbehaves. */
@NullMarked
package io.sensorline.core.time;

import org.jspecify.annotations.NullMarked;

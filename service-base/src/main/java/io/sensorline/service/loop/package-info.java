/** Loops: a worker does one step, and a runner owns the thread, the idling and the errors. */
@NullMarked
package io.sensorline.service.loop;

import org.jspecify.annotations.NullMarked;

/** Turns urgent readings into alarms that start and end, and tells the webhook. */
@NullMarked
package io.sensorline.router.alarms;

import org.jspecify.annotations.NullMarked;

/** Tells the user's webhook when alarms start and end. */
@NullMarked
package io.sensorline.core.webhook;

import org.jspecify.annotations.NullMarked;

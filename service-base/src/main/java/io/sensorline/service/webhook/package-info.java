/** Runs the webhook's courier as a loop of a service. */
@NullMarked
package io.sensorline.service.webhook;

import org.jspecify.annotations.NullMarked;

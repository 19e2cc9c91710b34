/** Looks at the running product as a user could: its topics, HTTP ports, logs and archive. */
@NullMarked
package io.sensorline.campaign.watch;

import org.jspecify.annotations.NullMarked;

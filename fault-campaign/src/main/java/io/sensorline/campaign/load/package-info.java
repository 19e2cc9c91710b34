/** The lines that the gateways are given, and the count of those that they accepted. */
@NullMarked
package io.sensorline.campaign.load;

import org.jspecify.annotations.NullMarked;

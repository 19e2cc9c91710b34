/** The kinds of fault, and the order in which a seed deals them. */
@NullMarked
package io.sensorline.campaign.faults;

import org.jspecify.annotations.NullMarked;

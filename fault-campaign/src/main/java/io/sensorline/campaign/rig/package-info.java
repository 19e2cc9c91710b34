/** The machines that the product runs on, with their disks, links and processes. */
@NullMarked
package io.sensorline.campaign.rig;

import org.jspecify.annotations.NullMarked;

/** Compares what was accepted with what came out. It does no input or output of its own. */
@NullMarked
package io.sensorline.campaign.judge;

import org.jspecify.annotations.NullMarked;

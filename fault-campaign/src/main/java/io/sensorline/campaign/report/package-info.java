/** What a campaign found, as Markdown. */
@NullMarked
package io.sensorline.campaign.report;

import org.jspecify.annotations.NullMarked;

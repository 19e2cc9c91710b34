/** What the brokers tell of themselves and of each stage, and the topics that the dashboard shows. */
@NullMarked
package io.sensorline.fleet.cluster;

import org.jspecify.annotations.NullMarked;

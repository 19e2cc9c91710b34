/** What the services' channels need round them to keep the promises. */
@NullMarked
package io.sensorline.service.kafka;

import org.jspecify.annotations.NullMarked;

/** The gateway's part in {@code sensorline verify}. */
@NullMarked
package io.sensorline.gateway.verify;

import org.jspecify.annotations.NullMarked;

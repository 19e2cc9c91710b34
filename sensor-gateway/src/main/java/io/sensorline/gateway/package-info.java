/** Puts the gateway together. */
@NullMarked
package io.sensorline.gateway;

import org.jspecify.annotations.NullMarked;

/** Readings over HTTP. */
@NullMarked
package io.sensorline.gateway.http;

import org.jspecify.annotations.NullMarked;

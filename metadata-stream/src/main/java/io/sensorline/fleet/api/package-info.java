/** The fleet API. Its annotations are its OpenAPI description. */
@NullMarked
package io.sensorline.fleet.api;

import org.jspecify.annotations.NullMarked;

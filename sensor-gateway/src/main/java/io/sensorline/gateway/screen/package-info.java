/** Cuts input into pieces, with its urgent lines on the express lane. */
@NullMarked
package io.sensorline.gateway.screen;

import org.jspecify.annotations.NullMarked;

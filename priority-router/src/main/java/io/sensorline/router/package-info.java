/** The router's two loops, and their channels. */
@NullMarked
package io.sensorline.router;

import org.jspecify.annotations.NullMarked;

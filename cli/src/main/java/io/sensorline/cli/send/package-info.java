/** Imports files through a gateway. */
@NullMarked
package io.sensorline.cli.send;

import org.jspecify.annotations.NullMarked;

/** Asking a running installation how it fares. */
@NullMarked
package io.sensorline.cli.probe;

import org.jspecify.annotations.NullMarked;

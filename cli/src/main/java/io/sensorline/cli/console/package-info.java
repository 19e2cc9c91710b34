/** Talking to the person at the terminal. */
@NullMarked
package io.sensorline.cli.console;

import org.jspecify.annotations.NullMarked;

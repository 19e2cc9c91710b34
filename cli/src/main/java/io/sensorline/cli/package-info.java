/** The sensorline command: a class for each of its subcommands. */
@NullMarked
package io.sensorline.cli;

import org.jspecify.annotations.NullMarked;

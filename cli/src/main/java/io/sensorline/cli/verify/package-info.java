/** Follows marked readings from each gateway to the priority topic and the archive. */
@NullMarked
package io.sensorline.cli.verify;

import org.jspecify.annotations.NullMarked;

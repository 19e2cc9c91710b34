/** Reads rejects again, and sends the readings that they now give, once. */
@NullMarked
package io.sensorline.cli.replay;

import org.jspecify.annotations.NullMarked;

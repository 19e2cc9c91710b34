/** A local installation: its folder, its processes, and their supervisor. */
@NullMarked
package io.sensorline.cli.install;

import org.jspecify.annotations.NullMarked;

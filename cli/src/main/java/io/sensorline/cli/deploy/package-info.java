/** An installation over several machines: its plan, and the files that k3s or systemd run it from. */
@NullMarked
package io.sensorline.cli.deploy;

import org.jspecify.annotations.NullMarked;

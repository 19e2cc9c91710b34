/** The processes that a benchmark runs: Sensorline's, and its peers'. */
@NullMarked
package io.sensorline.cli.bench.rig;

import org.jspecify.annotations.NullMarked;

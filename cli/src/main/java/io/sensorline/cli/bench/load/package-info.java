/** Input for a benchmark, and the checks that all of it came out. */
@NullMarked
package io.sensorline.cli.bench.load;

import org.jspecify.annotations.NullMarked;

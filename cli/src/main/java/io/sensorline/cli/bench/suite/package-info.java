/** The benchmarks. docs/performance.md has their results. */
@NullMarked
package io.sensorline.cli.bench.suite;

import org.jspecify.annotations.NullMarked;

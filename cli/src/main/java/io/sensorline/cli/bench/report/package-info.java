/** A benchmark's figures, as tables and charts. */
@NullMarked
package io.sensorline.cli.bench.report;

import org.jspecify.annotations.NullMarked;

/** History's DuckDB file: its tables, and what is written to and asked of them. */
@NullMarked
package io.sensorline.archive.store;

import org.jspecify.annotations.NullMarked;

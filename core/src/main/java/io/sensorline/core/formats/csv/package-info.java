/** Tables with a header row, as loggers and spreadsheets save them. */
@NullMarked
package io.sensorline.core.formats.csv;

import org.jspecify.annotations.NullMarked;

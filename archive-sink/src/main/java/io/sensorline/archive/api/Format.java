package io.sensorline.archive.api;

import io.sensorline.archive.query.BadQuery;
import java.util.Locale;

/** What history is exported as. */
enum Format {
    LINES("text/plain; charset=utf-8"),
    CSV("text/csv; charset=utf-8"),
    CSV_ES("text/csv; charset=utf-8"),
    PARQUET("application/vnd.apache.parquet");

    final String mediaType;

    Format(String mediaType) {
        this.mediaType = mediaType;
    }

    static Format parse(String text) {
        try {
            return valueOf(text.toUpperCase(Locale.ROOT).replace('-', '_'));
        } catch (IllegalArgumentException e) {
            throw new BadQuery("format", "lines, csv, csv-es or parquet", text);
        }
    }
}

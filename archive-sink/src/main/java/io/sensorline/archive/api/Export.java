package io.sensorline.archive.api;

import io.sensorline.archive.query.BadQuery;
import io.sensorline.archive.query.Parameters;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.archive.store.Snapshot;
import io.sensorline.core.lines.LineWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One export: each sensor's readings, or its summaries if there is a step, sorted by time. */
record Export(Selection selection, @Nullable Step step, Format format) {
    /** More than a reading with short names takes in a Parquet file. */
    private static final int PARQUET_BYTES = 16;

    private static final int LINES_AT_ONCE = 1024;

    static Export of(Map<String, List<String>> query, ZoneId zone) {
        Parameters given = new Parameters(query, "format");
        Step step = given.one("step").map(Step::parse).orElse(null);
        Format format = given.one("format").map(Format::parse).orElse(step == null ? Format.LINES : Format.CSV);
        if (step != null && format == Format.LINES) {
            throw new BadQuery("a line holds one reading, and no step: choose csv, csv-es or parquet");
        }
        return new Export(Selection.of(given, zone), step, format);
    }

    /** A Parquet file is made whole on history's disk before it is sent. */
    void checkRoom(long readings, long spareBytes) {
        if (format == Format.PARQUET && step == null && readings * PARQUET_BYTES > spareBytes / 2) {
            throw new Unavailable("archive-sink's disk has no room to make this file: export a shorter period", false);
        }
    }

    /** Throws unless just so many readings went into it. */
    void write(Snapshot snapshot, long readings, OutputStream out) throws IOException, SQLException {
        switch (format) {
            case LINES -> lines(snapshot, readings, out);
            case CSV, CSV_ES -> csv(snapshot, readings, out);
            case PARQUET -> {
                try (InputStream file = snapshot.parquet(selection, step)) {
                    file.transferTo(out);
                }
            }
        }
    }

    private void lines(Snapshot snapshot, long readings, OutputStream out) throws IOException, SQLException {
        LineWriter lines = new LineWriter(selection.zone());
        AtomicLong written = new AtomicLong();
        snapshot.readings(selection, readings, reading -> {
            lines.write(reading);
            if (written.incrementAndGet() % LINES_AT_ONCE == 0) {
                out.write(lines.take());
            }
        });
        out.write(lines.take());
    }

    private void csv(Snapshot snapshot, long readings, OutputStream out) throws IOException, SQLException {
        Csv csv = new Csv(out, selection.zone(), format == Format.CSV_ES, step);
        if (step == null) {
            snapshot.readings(selection, readings, csv::write);
        } else {
            AtomicLong written = new AtomicLong();
            snapshot.summaries(selection, step, false, summary -> {
                csv.write(summary);
                written.addAndGet(summary.count());
            });
            if (written.get() != readings) {
                throw new SQLException("the export ended after " + written + " of " + readings + " readings");
            }
        }
        csv.flush();
    }
}

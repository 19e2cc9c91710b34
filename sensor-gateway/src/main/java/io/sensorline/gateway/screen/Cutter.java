package io.sensorline.gateway.screen;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Row;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.Fold;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of one lane and context into pieces, none larger than a frame of a batch. */
public final class Cutter {
    private final Lane lane;
    private final Context context;
    private final Instant arrival;
    private final int rejectWeight;
    private final List<Piece> pieces = new ArrayList<>();
    private final Excerpt text;
    private int lines;
    private int records;
    private @Nullable Reading last;
    private boolean foldMatters;
    private @Nullable Fold fold;

    Cutter(byte[] input, Lane lane, Context context, Instant arrival) {
        this.text = new Excerpt(input);
        this.lane = lane;
        this.context = context;
        this.arrival = arrival;
        // Each reject repeats the context, which may hold a long header.
        rejectWeight =
                context.options() == null ? 1 : 1 + context.options().toString().length() / 512;
    }

    /** A piece of bytes that are not whole lines. */
    public static Piece fragment(Lane lane, Context context, Context.Fragment kind, Instant arrival, byte[] bytes) {
        return new Piece(lane, context.with(null, kind), arrival, 1, 1, bytes.length, Compression.compress(bytes));
    }

    /** The next line must be read with this fold, or with none if it could not be settled. */
    void require(@Nullable Fold needed) {
        if (foldMatters && fold != needed) {
            cut();
        }
        foldMatters = true;
        fold = needed;
    }

    /** A row counts as a line for each record that it may cause, since those are what a piece's limit is for. */
    void add(Row row, boolean urgent) {
        int length = row.end() - row.start();
        int rejects = row.cause() == null ? 0 : rejectWeight;
        int weight = Math.clamp(row.readings().size() + rejects, 1, Envelope.MAX_LINES);
        if (text.size() + length >= Envelope.MAX_BYTES || lines + weight > Envelope.MAX_LINES) {
            cut();
        }
        if (length >= Envelope.MAX_BYTES) {
            addOverlong(row.start(), row.end());
            return;
        }
        text.addLine(row.start(), row.end());
        lines += weight;
        records += urgent ? weight : rejects + keys(row.readings());
    }

    private void addOverlong(int start, int end) {
        for (int at = start; at < end; at += Envelope.MAX_BYTES) {
            byte[] part = Arrays.copyOfRange(text.input, at, Math.min(end, at + Envelope.MAX_BYTES));
            Context.Fragment kind = at == start ? Context.Fragment.OVERLONG : Context.Fragment.CONTINUED;
            pieces.add(fragment(lane, context, kind, arrival, part));
        }
    }

    /** How many new keys they may have. Whatever the bucket, neighbours of one sensor and time share theirs. */
    private int keys(List<Reading> readings) {
        int keys = 0;
        for (int i = 0; i < readings.size(); i++) {
            Reading reading = readings.get(i);
            if (last == null
                    || !last.sensor().equals(reading.sensor())
                    || !last.time().equals(reading.time())) {
                last = reading;
                keys++;
            }
        }
        return keys;
    }

    List<Piece> finish() {
        cut();
        return pieces;
    }

    private void cut() {
        if (lines > 0) {
            int size = text.size();
            pieces.add(new Piece(lane, context.with(fold, null), arrival, lines, records, size, text.takeCompressed()));
        }
        lines = 0;
        records = 0;
        last = null;
    }
}

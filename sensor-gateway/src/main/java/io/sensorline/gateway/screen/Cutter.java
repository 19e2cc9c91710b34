package io.sensorline.gateway.screen;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.time.Fold;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of one lane and context into pieces, none larger than a batch. */
public final class Cutter {
    private final Lane lane;
    private final Context context;
    private final Instant arrival;
    private final int rejectWeight;
    private final List<Piece> pieces = new ArrayList<>();
    private byte[] text = {};
    private int size;
    private int lines;
    private boolean foldMatters;
    private @Nullable Fold fold;

    Cutter(Lane lane, Context context, Instant arrival) {
        this.lane = lane;
        this.context = context;
        this.arrival = arrival;
        // Each reject repeats the context, which may hold a long header.
        rejectWeight =
                context.options() == null ? 1 : 1 + context.options().toString().length() / 512;
    }

    /** A piece of bytes that are not whole lines. */
    public static Piece fragment(Lane lane, Context context, Context.Fragment kind, Instant arrival, byte[] bytes) {
        return new Piece(lane, context.with(null, kind), arrival, 1, bytes.length, Compression.compress(bytes));
    }

    /** The next line must be read with this fold, or with none if it could not be settled. */
    void require(@Nullable Fold needed) {
        if (foldMatters && fold != needed) {
            cut();
        }
        foldMatters = true;
        fold = needed;
    }

    /** A row counts as a line for each record that it may cause, since those are what a batch's limit is for. */
    void add(byte[] input, int start, int end, int readings, boolean rejected) {
        int length = end - start;
        int weight = Math.min(Envelope.MAX_LINES, Math.max(1, readings + (rejected ? rejectWeight : 0)));
        if (size + length >= Envelope.MAX_BYTES || lines + weight > Envelope.MAX_LINES) {
            cut();
        }
        if (length >= Envelope.MAX_BYTES) {
            for (int at = start; at < end; at += Envelope.MAX_BYTES) {
                byte[] part = Arrays.copyOfRange(input, at, Math.min(end, at + Envelope.MAX_BYTES));
                Context.Fragment kind = at == start ? Context.Fragment.OVERLONG : Context.Fragment.CONTINUED;
                pieces.add(fragment(lane, context, kind, arrival, part));
            }
            return;
        }
        if (size + length >= text.length) {
            text = Arrays.copyOf(text, Math.min(Envelope.MAX_BYTES, 8 * (size + length + 1)));
        }
        System.arraycopy(input, start, text, size, length);
        size += length;
        text[size++] = '\n';
        lines += weight;
    }

    List<Piece> finish() {
        cut();
        return pieces;
    }

    private void cut() {
        if (lines > 0) {
            byte[] compressed = Compression.compress(text, size);
            pieces.add(new Piece(lane, context.with(fold, null), arrival, lines, size, compressed));
        }
        size = 0;
        lines = 0;
    }
}

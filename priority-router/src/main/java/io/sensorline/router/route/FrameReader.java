package io.sensorline.router.route;

import io.sensorline.core.batch.Context;
import io.sensorline.core.formats.Row;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.RepeatedHour;

/** Reads the frames of one batch, in its format. */
final class FrameReader implements LineReader.Listener {
    /** Hears of each reading and reject in turn, with its place in its frame. */
    interface Listener {
        void reading(Reading reading, Frame frame, int start, int end);

        void reject(Cause cause, Frame frame, int start, int end);
    }

    private final Context context;
    private final RepeatedHour hour;
    private final LineReader lines;
    private final Listener listener;
    private Frame frame = new Frame(new byte[0], 0, null);

    FrameReader(Context context, RepeatedHour hour, Listener listener) {
        this.context = context;
        this.hour = hour;
        this.lines = new LineReader(context.zone(), context.dateOrder(), hour);
        this.listener = listener;
    }

    void read(Frame next) {
        frame = next;
        if (next.unreadable() != null) {
            reject(next.unreadable(), 0, next.bytes().length);
        } else if (context.options() == null && context.format().equals(LineReader.FORMAT)) {
            // Most batches, and much faster this way.
            lines.read(next.bytes(), this);
        } else {
            Rows.read(next.bytes(), context, hour, this::row);
        }
    }

    private void row(Row row) {
        // A row has more bytes than readings, so each of them has a place of its own, and thus an id.
        int place = row.start();
        for (Reading reading : row.readings()) {
            reading(reading, place++, row.end());
        }
        Cause cause = row.cause();
        if (cause != null) {
            reject(cause, row.start(), row.end());
        }
    }

    @Override
    public void reading(Reading reading, int start, int end) {
        listener.reading(reading, frame, start, end);
    }

    @Override
    public void reject(Cause cause, int start, int end) {
        listener.reject(cause, frame, start, end);
    }
}

package io.sensorline.gateway.clock;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;

/** Gives a piece's readings another time: in its context if its rows have none, and otherwise in each line. */
final class Restamp {
    private Restamp() {}

    /** Throws if the piece is damaged. */
    static Piece at(Instant time, Piece piece) {
        Context context = piece.context();
        // To the nearest second, since the time was a whole one by a clock that was wrong by a fraction too.
        EventTime second = EventTime.toTheSecond(time.plusMillis(500));
        if (context.stamped()) {
            return new Piece(
                    piece.lane(),
                    context.arrivedAt(second.instant()),
                    time,
                    piece.lines(),
                    piece.records(),
                    piece.size(),
                    piece.compressed());
        }
        LineWriter lines = new LineWriter(context.zone());
        new LineReader(context.zone(), context.dateOrder(), RepeatedHour.settledAs(context.fold()))
                .read(Compression.expand(piece.compressed(), piece.size()), new LineReader.Listener() {
                    @Override
                    public void reading(Reading reading, int start, int end) {
                        lines.write(new Reading(reading.sensor(), second, reading.metric(), reading.value()));
                    }

                    @Override
                    public void reject(Cause cause, int start, int end) {
                        throw new IllegalArgumentException(cause.text());
                    }
                });
        byte[] bytes = lines.take();
        return new Piece(
                piece.lane(), context, time, piece.lines(), piece.records(), bytes.length, Compression.compress(bytes));
    }
}

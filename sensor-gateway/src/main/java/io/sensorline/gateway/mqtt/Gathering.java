package io.sensorline.gateway.mqtt;

import io.sensorline.core.batch.Context;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.Reading;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Piece;
import java.io.ByteArrayOutputStream;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the pieces for the messages of one commit. */
final class Gathering {
    /** What became of a message. */
    enum Outcome {
        READ,
        REJECTED,
        IGNORED,
        /** The broker's copy of a topic's last message, which it hands to each subscription anew. */
        RETAINED,
        /** A redelivery of one that is in the spool. */
        REPEATED
    }

    /** A line may be ten times the size of its value in a message, and only pieces are compressed. */
    private static final int MOST_IN_HAND = 10_000;

    private final Intake intake;
    private final String source;
    private final List<Piece> pieces = new ArrayList<>();
    private final LineWriter lines = new LineWriter(ZoneOffset.UTC);
    /** Set while the lines in hand took their time from a clock that may be wrong. */
    private @Nullable Moment doubted;

    private int linesInHand;
    private Outcome outcome = Outcome.IGNORED;

    Gathering(Intake intake, String source) {
        this.intake = intake;
        this.source = source;
    }

    Outcome add(Message message, Payloads payloads) {
        Moment arrival = message.arrival().toTheSecond();
        outcome = Outcome.IGNORED;
        // Together, since a picture on the wrong topic is thousands of rows, and a piece for each could fill the heap.
        Map<Options, ByteArrayOutputStream> rejects = new LinkedHashMap<>();
        payloads.read(message.topic(), message.payload(), arrival.time(), new Payloads.Listener() {
            @Override
            public void reading(Reading reading, boolean stamped) {
                write(reading, stamped && arrival.doubt() != null ? arrival : null);
                outcome = outcome == Outcome.IGNORED ? Outcome.READ : outcome;
            }

            @Override
            public void reject(byte[] bytes, Options options) {
                ByteArrayOutputStream rows = rejects.computeIfAbsent(options, _ -> new ByteArrayOutputStream());
                rows.writeBytes(bytes);
                rows.write('\n');
                outcome = Outcome.REJECTED;
            }
        });
        rejects.forEach((options, rows) ->
                pieces.addAll(intake.screen(rows.toByteArray(), source, options, false, Intake.Pace.BACKLOG, "")
                        .pieces()));
        return outcome;
    }

    List<Piece> finish() {
        cut();
        return pieces;
    }

    private void write(Reading reading, @Nullable Moment doubt) {
        if (doubt == null ? doubted != null : doubted == null || !doubted.time().equals(doubt.time())) {
            cut();
            doubted = doubt;
        }
        lines.write(reading);
        if (++linesInHand == MOST_IN_HAND) {
            cut();
        }
    }

    private void cut() {
        byte[] text = lines.take();
        linesInHand = 0;
        if (text.length > 0) {
            List<Piece> screened = intake.screen(text, Context.lines(source, ZoneOffset.UTC), true, "")
                    .pieces();
            pieces.addAll(doubted == null ? screened : doubted.guard(screened));
        }
    }
}

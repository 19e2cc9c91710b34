package io.sensorline.gateway.mqtt;

import io.sensorline.core.batch.Context;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.Reading;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Piece;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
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

    private final Intake intake;
    private final String source;
    private final List<Piece> pieces = new ArrayList<>();
    private final LineWriter lines = new LineWriter(ZoneOffset.UTC);
    /** Set while the lines in hand took their time from a clock that may be wrong. */
    private @Nullable Moment doubted;

    private Outcome outcome = Outcome.IGNORED;

    Gathering(Intake intake, String source) {
        this.intake = intake;
        this.source = source;
    }

    Outcome add(Message message, Payloads payloads) {
        Moment arrival = message.arrival().toTheSecond();
        outcome = Outcome.IGNORED;
        payloads.read(message.topic(), message.payload(), arrival.time(), new Payloads.Listener() {
            @Override
            public void reading(Reading reading, boolean stamped) {
                write(reading, stamped && arrival.doubt() != null ? arrival : null);
                outcome = outcome == Outcome.IGNORED ? Outcome.READ : outcome;
            }

            @Override
            public void reject(byte[] bytes, Options options) {
                pieces.addAll(intake.screen(bytes, source, options, false, Intake.Pace.BACKLOG, "")
                        .pieces());
                outcome = Outcome.REJECTED;
            }
        });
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
    }

    private void cut() {
        byte[] text = lines.take();
        if (text.length > 0) {
            List<Piece> screened = intake.screen(text, Context.lines(source, ZoneOffset.UTC), true, "")
                    .pieces();
            pieces.addAll(doubted == null ? screened : doubted.guard(screened));
        }
    }
}

package io.sensorline.gateway.screen;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.time.Fold;
import io.sensorline.core.time.LineOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads input as the router will, to choose each line's lane. Cutting lines out would spoil their order, so times in
 * the repeated hour are settled here, and each piece carries the decision.
 */
public final class Screen {
    private static final int REJECTS_SHOWN = 10;

    private final Rules rules;

    public Screen(Rules rules) {
        this.rules = rules;
    }

    /** For input as it happens. */
    public Screened screen(byte[] input, Context context, Instant arrival, LineOrder order) {
        return new Pass(input, context, arrival, order, true).run();
    }

    /** For an import, whose old readings must not crowd the express lane. */
    public Screened pass(byte[] input, Context context, Instant arrival, LineOrder order) {
        return new Pass(input, context, arrival, order, false).run();
    }

    private final class Pass implements LineReader.Listener, RepeatedHour {
        private final byte[] input;
        private final Context context;
        private final LineOrder order;
        private final boolean screening;
        private final Cutter express;
        private final Cutter ordinary;
        private final List<Receipt.Reject> rejects = new ArrayList<>();
        private int readings;
        private int rejected;
        private boolean repeatedHour;
        private @Nullable Fold fold;

        Pass(byte[] input, Context context, Instant arrival, LineOrder order, boolean screening) {
            this.input = input;
            this.context = context;
            this.order = order;
            this.screening = screening;
            express = new Cutter(Lane.EXPRESS, context, arrival);
            ordinary = new Cutter(Lane.ORDINARY, context, arrival);
        }

        Screened run() {
            new LineReader(context.zone(), context.dateOrder(), this).read(input, this);
            List<Piece> pieces = new ArrayList<>(express.finish());
            pieces.addAll(ordinary.finish());
            return new Screened(pieces, new Receipt(readings, rejected, rejects, order.mark()));
        }

        @Override
        public void reading(Reading reading, int start, int end) {
            readings++;
            boolean urgent =
                    context.urgent() || (screening && !rules.holdingFor(reading).isEmpty());
            add(urgent ? express : ordinary, start, end);
        }

        @Override
        public void reject(Cause cause, int start, int end) {
            if (rejected++ < REJECTS_SHOWN) {
                rejects.add(new Receipt.Reject(LineEnds.count(input, 0, start) + 1, cause.text()));
            }
            add(context.urgent() ? express : ordinary, start, end);
        }

        private void add(Cutter lane, int start, int end) {
            if (repeatedHour) {
                lane.require(fold);
                repeatedHour = false;
            }
            lane.add(input, start, end);
        }

        @Override
        public @Nullable Fold settle(long earlier, long later, int series) {
            repeatedHour = true;
            fold = order.settle(earlier, later, series);
            return fold;
        }

        @Override
        public void passed(long epochSecond, int series) {
            order.passed(epochSecond, series);
        }
    }
}

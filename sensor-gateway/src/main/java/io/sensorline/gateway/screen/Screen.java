package io.sensorline.gateway.screen;

import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Counts;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Row;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.rules.Sieve;
import io.sensorline.core.time.Fold;
import io.sensorline.core.time.LineOrder;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads input as the router will, to choose each row's lane. Cutting rows out would spoil their order, so times in the
 * repeated hour are settled here, and each piece carries the decision, with all else that was worked out.
 */
final class Screen {
    /** Where some input came from, and when. */
    record Origin(String source, boolean urgent, Intake.Pace pace, Instant arrival) {}

    /** Rows that can share a piece. */
    private record Kind(Lane lane, Options options, boolean stamped) {}

    private final Rules rules;

    Screen(Rules rules) {
        this.rules = rules;
    }

    Screened screen(byte[] input, Origin origin, Options options, String mark) {
        return new Pass(input, origin, mark).run(options);
    }

    private final class Pass implements RepeatedHour {
        private final byte[] input;
        private final Origin origin;
        private final LineOrder order;
        private final Map<Kind, Cutter> cutters = new LinkedHashMap<>();
        private final Sieve sieve = rules.sieve();
        private final Counts counts = new Counts();
        private @Nullable Kind lastKind;
        private @Nullable Cutter lastCutter;
        private boolean repeatedHour;
        private @Nullable Fold fold;

        Pass(byte[] input, Origin origin, String mark) {
            this.input = input;
            this.origin = origin;
            order = new LineOrder(origin.arrival(), origin.pace() == Intake.Pace.LIVE, mark);
        }

        Screened run(Options given) {
            Options options = given;
            if (origin.pace() == Intake.Pace.LIVE && given.given(Options.ARRIVAL) == null) {
                options = given.with(
                        Options.ARRIVAL,
                        origin.arrival().truncatedTo(ChronoUnit.SECONDS).toString());
            }
            Instant now = origin.pace() == Intake.Pace.IMPORT ? null : origin.arrival();
            Options next = Rows.learn(input, options, now, this, this::add);
            List<Piece> pieces = cutters.values().stream()
                    .flatMap(cutter -> cutter.finish().stream())
                    .sorted(Comparator.comparing(Piece::lane))
                    .toList();
            return new Screened(pieces, counts.receipt(order.mark(), next));
        }

        private void add(Row row) {
            counts.add(row, 0);
            boolean urgent = origin.urgent() || breaksARule(row);
            boolean express = origin.urgent() || (urgent && origin.pace() != Intake.Pace.IMPORT);
            Cutter cutter = cutter(express ? Lane.EXPRESS : Lane.ORDINARY, row);
            if (repeatedHour) {
                cutter.require(fold);
                repeatedHour = false;
            }
            cutter.add(row, urgent);
        }

        private boolean breaksARule(Row row) {
            List<Reading> readings = row.readings();
            for (int i = 0; i < readings.size(); i++) {
                if (!sieve.holdingFor(readings.get(i)).isEmpty()) {
                    return true;
                }
            }
            return false;
        }

        @SuppressWarnings("ReferenceEquality") // The rows of a section share one object.
        private Cutter cutter(Lane lane, Row row) {
            if (lastCutter == null
                    || lastKind == null
                    || lastKind.lane() != lane
                    || lastKind.options() != row.options()
                    || lastKind.stamped() != row.stamped()) {
                lastKind = new Kind(lane, row.options(), row.stamped());
                lastCutter = cutters.computeIfAbsent(lastKind, this::newCutter);
            }
            return lastCutter;
        }

        /** Without an arrival that they do not need, pieces of different moments can share a batch. */
        private Cutter newCutter(Kind kind) {
            Options options = kind.stamped() ? kind.options() : kind.options().without(Options.ARRIVAL);
            return new Cutter(input, kind.lane(), options.context(origin.source(), origin.urgent()), origin.arrival());
        }

        @Override
        public @Nullable Fold settle(long earlier, long later, int series) {
            Fold settled = order.settle(earlier, later, series);
            // A piece has one fold, so a row of several times that needs both cannot be read.
            fold = repeatedHour && settled != fold ? null : settled;
            repeatedHour = true;
            return fold;
        }

        @Override
        public void passed(long epochSecond, int series) {
            order.passed(epochSecond, series);
        }
    }
}

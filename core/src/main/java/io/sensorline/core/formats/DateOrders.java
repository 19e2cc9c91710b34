package io.sensorline.core.formats;

import io.sensorline.core.time.DateEvidence;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.Fold;
import io.sensorline.core.time.RepeatedHour;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out whether the day or the month comes first in some new input. */
final class DateOrders {
    /** How near to now a time must be, to show that its date was read in the right order. */
    private static final Duration RECENT = Duration.ofHours(2);

    private static final int GLANCE_BYTES = 4096;

    /** Where a row starts, and what it takes to read on from there. */
    private record Place(int start, Options options) {}

    private final byte[] input;
    private Place nearEnd;
    private Place nearer;
    private boolean anyReading;
    private Instant last = Instant.EPOCH;

    private DateOrders(byte[] input, Options options) {
        this.input = input;
        nearEnd = new Place(0, options);
        nearer = nearEnd;
    }

    /**
     * Null if the input does not show it. The options name the format.
     *
     * @param now given if the input may have been written just now
     */
    static @Nullable DateOrder of(byte[] input, Options options, @Nullable Instant now) {
        return new DateOrders(input, options).weigh(options, now);
    }

    private @Nullable DateOrder weigh(Options options, @Nullable Instant now) {
        DateEvidence dates = new DateEvidence();
        byte[] start = Arrays.copyOf(input, Math.min(input.length, GLANCE_BYTES));
        Rows.weigh(start, options, dates, row -> anyReading |= !row.readings().isEmpty());
        if (start.length < input.length && (dates.any() || !anyReading)) {
            dates = new DateEvidence();
            Rows.weigh(input, options, dates, this::pass);
        }
        if (!dates.isOpen() || now == null) {
            return dates.order();
        }
        List<DateOrder> recent = Stream.of(DateOrder.values())
                .filter(order -> endsNear(now, order))
                .toList();
        return recent.size() == 1 ? recent.getFirst() : dates.order();
    }

    /** Keeps a place with some dozens of rows after it, so that each order need be tried only on those. */
    private void pass(Row row) {
        if (row.start() - nearer.start() > GLANCE_BYTES) {
            nearEnd = nearer;
            nearer = new Place(row.start(), row.options());
        }
    }

    private boolean endsNear(Instant now, DateOrder order) {
        last = Instant.EPOCH;
        Rows.learn(
                Arrays.copyOfRange(input, nearEnd.start(), input.length),
                nearEnd.options().finding(Options.DATE_ORDER, order.word()),
                null,
                RepeatedHour.settledAs(Fold.EARLIER),
                row -> {
                    if (!row.readings().isEmpty() && !row.stamped()) {
                        last = row.readings().getFirst().time().instant();
                    }
                });
        return Duration.between(last, now).abs().compareTo(RECENT) < 0;
    }
}

package io.sensorline.fleet.questions;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Hour;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.state.Sensor;
import io.sensorline.fleet.state.State;
import io.sensorline.fleet.store.Hours;
import io.sensorline.fleet.store.Period;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What share of the fleet reported, hour by hour. A sensor counts in an hour if it reported then, or was overdue. */
public final class Shares {
    /** The longest stretch without any record that is shown. A clock that was set may leave one of decades. */
    private static final long LONGEST_OUTAGE_HOURS = 31 * 24;

    /**
     * The share over a period.
     *
     * @param share the mean of its hours', weighted by the sensors expected; absent if none was
     * @param hoursOfDay the same for each hour of the local day
     */
    public record Share(@Nullable Double share, List<Step> hours, List<HourOfDay> hoursOfDay) {}

    /**
     * One hour.
     *
     * @param dropped whether its share is a fifth of the fleet below the best of the three hours before
     */
    public record Step(Instant time, int reported, int expected, double share, boolean dropped) {}

    /** One hour of the local day, from 0 to 23. */
    public record HourOfDay(int hour, double share) {}

    /** What is asked of the expected sensors, by number. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Expected(BitSet numbers, long[] firstHour, long[] tolerance) {}

    private final Fleet fleet;
    private final Judge judge;
    private final Hours hours;
    private final ZoneId zone;

    public Shares(Fleet fleet, Judge judge, Hours hours, ZoneId zone) {
        this.fleet = fleet;
        this.judge = judge;
        this.hours = hours;
        this.zone = zone;
    }

    public Share over(Period period, Instant now) {
        Expected expected = expected();
        // From earlier, to know who was overdue as the period began, and what the share then was.
        long lead = 4
                + Math.min(
                        LONGEST_OUTAGE_HOURS,
                        Hour.of(LongStream.of(expected.tolerance()).max().orElse(0)));
        NavigableSet<Long> known;
        synchronized (fleet) {
            known = hours.known(period.from() - lead - LONGEST_OUTAGE_HOURS, period.to());
        }
        long end = known.isEmpty() ? 0 : Math.min(period.to(), Math.max(Hour.of(now.toEpochMilli()), known.last()) + 1);
        List<Step> steps = new ArrayList<>();
        Walk walk = new Walk(expected, now.toEpochMilli());
        for (long first : known) {
            long stop = Math.min(requireNonNullElse(known.higher(first), end), first + LONGEST_OUTAGE_HOURS);
            for (long hour = Math.max(first, period.from() - lead); hour < stop; hour++) {
                Step step = walk.step(hour, reported(hour));
                if (hour >= period.from() && step.expected() > 0) {
                    steps.add(step);
                }
            }
        }
        List<HourOfDay> hoursOfDay = new ArrayList<>();
        steps.stream()
                .collect(Collectors.groupingBy(
                        step -> step.time().atZone(zone).getHour(), TreeMap::new, Collectors.toList()))
                .forEach((hour, those) -> hoursOfDay.add(new HourOfDay(hour, mean(those))));
        return new Share(steps.isEmpty() ? null : mean(steps), steps, hoursOfDay);
    }

    private BitSet reported(long hour) {
        synchronized (fleet) {
            return hours.get(hour).reported();
        }
    }

    private Expected expected() {
        synchronized (fleet) {
            int size =
                    fleet.roster().all().stream().mapToInt(Sensor::number).max().orElse(0) + 1;
            Expected expected = new Expected(new BitSet(), new long[size], new long[size]);
            for (Sensor sensor : fleet.roster().all()) {
                if (sensor.isExpected() && !judge.roams(sensor) && judge.of(sensor) != State.RETIRED) {
                    expected.numbers().set(sensor.number());
                    expected.firstHour()[sensor.number()] =
                            Hour.of(sensor.pulse().firstHeard());
                    expected.tolerance()[sensor.number()] = judge.tolerance(sensor);
                }
            }
            return expected;
        }
    }

    private static double mean(List<Step> steps) {
        return steps.stream().mapToDouble(Step::reported).sum()
                / steps.stream().mapToDouble(Step::expected).sum();
    }

    /** Goes through the hours in order. It looks only at the sensors that did not report, which are mostly few. */
    private static final class Walk {
        private final Expected expected;
        private final long now;
        private final long[] quietSince;
        private final Deque<Double> shares = new ArrayDeque<>();
        private BitSet quiet = new BitSet();

        Walk(Expected expected, long now) {
            this.expected = expected;
            this.now = now;
            quietSince = new long[expected.tolerance().length];
        }

        Step step(long hour, BitSet reported) {
            long start = hour * Hour.MILLIS;
            long end = Math.min(start + Hour.MILLIS, now);
            BitSet absent = (BitSet) expected.numbers().clone();
            absent.andNot(reported);
            int overdue = 0;
            for (int n = absent.nextSetBit(0); n >= 0; n = absent.nextSetBit(n + 1)) {
                quietSince[n] = quiet.get(n) ? quietSince[n] : start;
                overdue += expected.firstHour()[n] <= hour && end - quietSince[n] > expected.tolerance()[n] ? 1 : 0;
            }
            quiet = absent;
            int count = reported.cardinality();
            double share = (double) count / Math.max(1, count + overdue);
            boolean dropped = shares.stream().anyMatch(before -> Census.isDrop(before, share));
            shares.add(share);
            if (shares.size() > 3) {
                shares.remove();
            }
            return new Step(Instant.ofEpochMilli(start), count, count + overdue, share, dropped);
        }
    }
}

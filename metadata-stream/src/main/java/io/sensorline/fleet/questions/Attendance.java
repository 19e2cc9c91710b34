package io.sensorline.fleet.questions;

import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Hour;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.state.Sensor;
import io.sensorline.fleet.state.State;
import io.sensorline.fleet.store.Hours;
import io.sensorline.fleet.store.Period;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Which sensors let the fleet down over a period. Retired ones are left out. */
public final class Attendance {
    /**
     * The three lists.
     *
     * @param neverReported declared or expected, and without a report in the period
     * @param wentSilent their last report before a silence was in the period
     * @param alwaysLate they reported in the period, and never on time
     */
    public record Lists(Some neverReported, Some wentSilent, Some alwaysLate) {}

    /** How many sensors there are, and the first of their ids. */
    public record Some(int count, List<String> sensors) {}

    private final Fleet fleet;
    private final Judge judge;
    private final Hours hours;

    public Attendance(Fleet fleet, Judge judge, Hours hours) {
        this.fleet = fleet;
        this.judge = judge;
        this.hours = hours;
    }

    public Lists over(Period period, int limit) {
        Hour sum = sum(period);
        synchronized (fleet) {
            List<Sensor> sensors = fleet.roster().all().stream()
                    .filter(sensor -> judge.of(sensor) != State.RETIRED)
                    .filter(sensor -> firstHour(sensor) < period.to() || judge.of(sensor) == State.NEVER)
                    .toList();
            return new Lists(
                    some(
                            sensors,
                            limit,
                            sensor -> sensor.isExpected() && !sum.reported().get(sensor.number())),
                    some(
                            sensors,
                            limit,
                            sensor -> sum.fellSilent().get(sensor.number()) || isSilentSince(sensor, period)),
                    some(
                            sensors,
                            limit,
                            sensor -> sum.reported().get(sensor.number())
                                    && !sum.onTime().get(sensor.number())));
        }
    }

    private Hour sum(Period period) {
        NavigableMap<Long, BitSet> newcomers = new TreeMap<>();
        Set<Long> known;
        synchronized (fleet) {
            fleet.roster()
                    .all()
                    .forEach(sensor -> newcomers
                            .computeIfAbsent(firstHour(sensor), _ -> new BitSet())
                            .set(sensor.number()));
            known = hours.known(period.from(), period.to());
        }
        // Before a sensor's first hour, its number may have been another's.
        BitSet existing = new BitSet();
        Hour sum = Hour.empty();
        for (long number : known) {
            Map<Long, BitSet> arrived = newcomers.headMap(number, true);
            arrived.values().forEach(existing::or);
            arrived.clear();
            synchronized (fleet) {
                sum.add(hours.get(number).only(existing));
            }
        }
        return sum;
    }

    private boolean isSilentSince(Sensor sensor, Period period) {
        long hour = Hour.of(sensor.pulse().heard());
        return judge.of(sensor) == State.SILENT && hour >= period.from() && hour < period.to();
    }

    private static long firstHour(Sensor sensor) {
        return Hour.of(sensor.pulse().firstHeard());
    }

    private static Some some(List<Sensor> sensors, int limit, Predicate<Sensor> wanted) {
        List<String> ids = sensors.stream().filter(wanted).map(Sensor::id).toList();
        return new Some(ids.size(), ids.stream().limit(limit).toList());
    }
}

package io.sensorline.fleet.questions;

import io.sensorline.core.records.MetadataRecord;
import io.sensorline.fleet.state.Beats;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Gateway;
import io.sensorline.fleet.state.GatewayFacts;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.state.Sensor;
import io.sensorline.fleet.state.SensorFacts;
import io.sensorline.fleet.state.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the fleet stands now. */
public final class Present {
    /** Some of the sensors that match, and how many do. */
    public record Page(int total, List<SensorStatus> sensors) {}

    /** Some latest values, each with its sensor's id, and how many there are. */
    public record Values(long total, List<Map.Entry<String, MetadataRecord.Latest>> some) {}

    private record Judged(Sensor sensor, State state) {}

    private final Fleet fleet;
    private final Judge judge;

    public Present(Fleet fleet, Judge judge) {
        this.fleet = fleet;
        this.judge = judge;
    }

    public Census census() {
        Map<State, Integer> states = new EnumMap<>(State.class);
        Stream.of(State.values()).forEach(state -> states.put(state, 0));
        int late = 0;
        int expected = 0;
        int reporting = 0;
        synchronized (fleet) {
            for (Sensor sensor : fleet.roster().all()) {
                State state = judge.of(sensor);
                states.merge(state, 1, Integer::sum);
                late += isLate(sensor, state) ? 1 : 0;
                reporting += state == State.REPORTING ? 1 : 0;
                expected +=
                        state == State.IDLE || state == State.RETIRED || (state == State.AWAY && judge.roams(sensor))
                                ? 0
                                : 1;
            }
        }
        return new Census(states, late, expected, expected == 0 ? null : (double) reporting / expected);
    }

    /** The worst first. */
    public List<GatewayStatus> gateways() {
        synchronized (fleet) {
            Map<String, Integer> sensors = new HashMap<>();
            fleet.roster().all().forEach(sensor -> sensors.merge(sensor.gateway(), 1, Integer::sum));
            return fleet.gateways().stream()
                    .map(gateway -> status(gateway, sensors.getOrDefault(gateway.name(), 0)))
                    .sorted(Comparator.comparing(GatewayStatus::state)
                            .thenComparing(gateway -> !gateway.spoolFilling()))
                    .toList();
        }
    }

    /** The sensors in that state, in the order of their ids. */
    public List<SensorStatus> sensors(State state, int limit) {
        return search("", status -> status == state, false, 0, limit).sensors();
    }

    /** Those whose id, gateway or metric holds the text, in any letter case. The worst come first. */
    public Page search(String text, Predicate<State> wanted, boolean onlyLate, int skip, int limit) {
        String part = text.strip().toLowerCase(Locale.ROOT);
        synchronized (fleet) {
            List<Judged> found = fleet.roster().all().stream()
                    .filter(sensor -> part.isEmpty() || matches(sensor, part))
                    .map(sensor -> new Judged(sensor, judge.of(sensor)))
                    .filter(each -> wanted.test(each.state()) && (!onlyLate || isLate(each.sensor(), each.state())))
                    .sorted(Comparator.comparing(Judged::state))
                    .toList();
            return new Page(
                    found.size(),
                    found.stream()
                            .skip(skip)
                            .limit(limit)
                            .map(each -> status(each.sensor()))
                            .toList());
        }
    }

    public Optional<SensorStatus> sensor(String id) {
        synchronized (fleet) {
            return Optional.ofNullable(fleet.roster().find(id)).map(this::status);
        }
    }

    /** Those that have readings, in the order of their ids, from the first after the given one. */
    public List<SensorFacts> facts(@Nullable String gateway, String after, int limit) {
        synchronized (fleet) {
            return fleet.roster().all().stream()
                    .filter(sensor -> sensor.hasReadings() && sensor.id().compareTo(after) > 0)
                    .map(Sensor::facts)
                    .filter(facts -> gateway == null || gateway.equals(facts.gateway()))
                    .limit(limit)
                    .toList();
        }
    }

    /** So many latest values of the sensors that are not retired. The choice seldom changes: expected ones come first. */
    public Values values(int limit) {
        List<Map.Entry<String, MetadataRecord.Latest>> some = new ArrayList<>();
        long total = 0;
        synchronized (fleet) {
            for (boolean expected : List.of(true, false)) {
                for (Sensor sensor : fleet.roster().all()) {
                    if (sensor.isExpected() == expected && judge.of(sensor) != State.RETIRED) {
                        total += sensor.metricCount();
                        if (some.size() < limit) {
                            sensor.facts().latest().forEach(latest -> some.add(Map.entry(sensor.id(), latest)));
                        }
                    }
                }
            }
        }
        return new Values(total, some.subList(0, Math.min(limit, some.size())));
    }

    /** Whether a sensor that has never reported has had the time to. */
    public boolean hasHadTime(String id) {
        synchronized (fleet) {
            Sensor sensor = fleet.roster().find(id);
            return sensor != null && judge.hasHadTime(sensor);
        }
    }

    private static boolean isLate(Sensor sensor, State state) {
        return sensor.isLate() && state != State.RETIRED;
    }

    private static boolean matches(Sensor sensor, String part) {
        Predicate<String> holds = name -> name.toLowerCase(Locale.ROOT).contains(part);
        return holds.test(sensor.id()) || holds.test(sensor.gateway()) || sensor.measures(holds);
    }

    private SensorStatus status(Sensor sensor) {
        SensorFacts facts = sensor.facts();
        State state = judge.of(sensor);
        return new SensorStatus(
                sensor.id(),
                sensor.gateway().isEmpty() ? null : sensor.gateway(),
                state,
                isLate(sensor, state),
                sensor.isExpected() ? judge.tolerance(sensor) / 1000 : null,
                facts.readings(),
                facts.readings() == 0 ? null : facts.firstTime(),
                facts.readings() == 0 ? null : facts.lastTime(),
                facts.readings() == 0 ? null : facts.lastSeen(),
                facts.latest());
    }

    private GatewayStatus status(Gateway gateway, int sensors) {
        GatewayFacts facts = gateway.facts();
        Beats beats = gateway.progress().beats();
        Long skew = beats.skew();
        return new GatewayStatus(
                gateway.name(),
                judge.of(gateway),
                gateway.quiet() / 1000,
                facts.lastSeen(),
                facts.deviceType(),
                facts.firmware(),
                sensors,
                beats.filling(),
                skew == null ? null : skew / 1000.0,
                facts.heartbeat());
    }
}

package io.sensorline.cli.deploy;

import io.sensorline.cli.console.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A site's machines, and what runs on which. It is what {@code init} remembers.
 *
 * @param brokers empty for the first three Pis
 * @param controllers empty if each broker is a controller too
 * @param kafka the bootstrap servers of a Kafka that somebody else runs, or none
 * @param i2cGroups for each Pi, the number of the group that owns its buses
 */
public record Plan(
        int version,
        String clusterId,
        List<Machine> pis,
        Machine pc,
        List<Machine> brokers,
        List<Machine> controllers,
        List<String> kafka,
        List<Machine> robots,
        Map<String, Integer> i2cGroups,
        Monitoring monitoring) {
    public static final int VERSION = 1;

    private static final int NODES = 3;
    private static final Pattern SERVER = Pattern.compile("[\\w.-]+:\\d{1,5}");

    /** What collects the metrics, under Kubernetes. */
    public enum Monitoring {
        NONE,
        PROMETHEUS,
        OPERATOR
    }

    public Plan {
        i2cGroups = new TreeMap<>(i2cGroups);
    }

    /** Every part of the site, in the order of {@link Part}. */
    public List<Placement> placements() {
        List<Placement> all = new ArrayList<>();
        if (kafka.isEmpty()) {
            place(all, Part.BROKER, brokers.isEmpty() ? pis.subList(0, NODES) : brokers);
        }
        place(all, Part.CONTROLLER, controllers);
        place(all, Part.SENSOR_GATEWAY, pis);
        robots.forEach(robot -> all.add(new Placement(Part.SENSOR_GATEWAY, robot, 0, true)));
        place(all, Part.PRIORITY_ROUTER, pis.subList(0, 2));
        place(all, Part.METADATA_STREAM, pis.subList(2, 3));
        place(all, Part.ARCHIVE_SINK, List.of(pc));
        return all;
    }

    public List<Placement> placements(Part part) {
        return placements().stream().filter(placed -> placed.part() == part).toList();
    }

    public List<Machine> machines() {
        return Stream.of(
                        pis.stream(),
                        Stream.of(pc),
                        robots.stream(),
                        Stream.concat(brokers.stream(), controllers.stream()).filter(one -> !one.onlyNamed()))
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    public void check() {
        if (pis.size() < NODES) {
            throw new Problem("expected --pi " + Machine.SYNTAX + " at least three times, found " + pis.size());
        }
        checkOnce(
                "the name",
                Stream.of(pis, List.of(pc), robots).flatMap(List::stream).map(Machine::name));
        checkOnce("the name", machines().stream().map(Machine::name));
        checkOnce("the address", machines().stream().map(Machine::address).filter(Objects::nonNull));
        checkKafka();
        for (Placement placed : placements()) {
            if (!placed.robot() && placed.machine().address() == null) {
                throw new Problem(placed.machine().name() + " needs an address: " + Machine.SYNTAX);
            }
        }
        i2cGroups.forEach((name, group) -> {
            if (group < 1 || pis.stream().noneMatch(pi -> pi.name().equals(name))) {
                throw new Problem(
                        "--i2c-group: expected a Pi's name and a number above 0, found " + name + "=" + group);
            }
        });
    }

    /** What this plan would leave behind of the data that an earlier one placed, or make Kafka refuse. */
    public List<String> stranded(Plan before) {
        List<String> changes = new ArrayList<>(stores(before));
        changes.removeAll(stores(this));
        if (before.controllers.isEmpty() && !controllers.isEmpty()) {
            changes.add("the controllers, which are with the brokers");
        }
        if (before.kafka.isEmpty() && !kafka.isEmpty()) {
            changes.add("its own Kafka");
        } else if (!before.kafka.isEmpty() && kafka.isEmpty()) {
            changes.add("the Kafka at " + String.join(",", before.kafka));
        }
        return changes;
    }

    private static List<String> stores(Plan plan) {
        return plan.placements().stream()
                .filter(placed -> placed.part() != Part.PRIORITY_ROUTER)
                .map(placed -> placed.part().label() + (placed.part().isKafka() ? "-" + placed.number() : "") + " in "
                        + placed.machine().name() + ":" + placed.machine().data())
                .toList();
    }

    private void checkKafka() {
        if (!kafka.isEmpty() && !(brokers.isEmpty() && controllers.isEmpty())) {
            throw new Problem("--kafka names a Kafka that runs already, so it goes with no --broker or --controller");
        }
        for (String server : kafka) {
            if (!SERVER.matcher(server).matches()) {
                throw new Problem("--kafka: expected HOST:PORT, found \"" + server + "\"");
            }
        }
        for (List<Machine> nodes : List.of(brokers, controllers)) {
            long different = nodes.stream().map(Machine::name).distinct().count();
            if (!nodes.isEmpty() && (nodes.size() != NODES || different != NODES)) {
                throw new Problem("expected three different machines for --broker, and three for --controller, found "
                        + nodes.stream().map(Machine::name).toList());
            }
        }
    }

    private void place(List<Placement> all, Part part, List<Machine> machines) {
        for (int i = 0; i < machines.size(); i++) {
            Machine named = machines.get(i);
            Machine described = machines().stream()
                    .filter(one -> one.name().equals(named.name()) && !robots.contains(one))
                    .findFirst()
                    .orElse(named);
            all.add(new Placement(part, described, i + 1, false));
        }
    }

    private static void checkOnce(String what, Stream<String> values) {
        Set<String> seen = new HashSet<>();
        values.filter(value -> !seen.add(value)).findFirst().ifPresent(twice -> {
            throw new Problem("two machines have " + what + " " + twice);
        });
    }
}

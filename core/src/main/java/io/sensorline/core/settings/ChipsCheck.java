package io.sensorline.core.settings;

import io.sensorline.core.reading.Limits;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The checks of the I2C sensors that involve more than one key. */
final class ChipsCheck {
    private static final Set<ChipModel> SIMULATED =
            Set.of(ChipModel.BME280, ChipModel.SHT4X, ChipModel.BH1750, ChipModel.SCD4X);

    private final String key;
    private final ChipSettings chip;
    private final List<String> problems;

    private ChipsCheck(String id, ChipSettings chip, List<String> problems) {
        this.key = "sensorline.gateway.sensors." + id;
        this.chip = chip;
        this.problems = problems;
    }

    static void check(Settings settings, List<String> problems) {
        NavigableMap<String, ChipSettings> sensors =
                new TreeMap<>(settings.gateway().sensors());
        sensors.forEach((id, chip) -> {
            ChipsCheck check = new ChipsCheck(id, chip, problems);
            check.refuse(!Limits.isName(id), "", "expected an id of 1 to " + Limits.NAME_BYTES + " bytes");
            check.refuse(
                    chip.simulated() && !settings.demo(),
                    ".simulated",
                    "simulated chips run only in the demo (sensorline up --demo)");
            check.checkChip();
            check.checkMetrics();
            sensors.forEach((otherId, other) -> check.checkApart(otherId, other, otherId.compareTo(id) < 0));
        });
    }

    private void checkChip() {
        ChipModel model = chip.chip();
        refuse(chip.simulated() && !SIMULATED.contains(model), ".simulated", "there is no simulated " + model.word());
        refuse(model == ChipModel.GENERIC && chip.configuredAddress().isEmpty(), ".address", "needs a value");
        refuse(model == ChipModel.GENERIC && chip.metrics().isEmpty(), ".metrics", "needs at least one metric");
        refuse(
                model == ChipModel.SCD4X && chip.interval().toSeconds() < 5,
                ".interval",
                "expected 5s or more, since an SCD4x measures no more often");
        refuse(chip.multiplexer().isPresent() && chip.channel().isEmpty(), ".channel", "needs a value, from 0 to 7");
        refuse(
                chip.channel().isPresent() && chip.multiplexer().isEmpty(),
                ".multiplexer",
                "needs the multiplexer's address, such as 0x70");
        refuse(chip.multiplexer().orElse(0x70) < 0x70, ".multiplexer", "expected an address from 0x70 to 0x77");
    }

    private void checkMetrics() {
        List<String> measured =
                chip.chip().quantities().stream().map(Quantity::key).toList();
        new TreeMap<>(chip.metrics()).forEach((name, metric) -> {
            String at = ".metrics." + name;
            if (chip.chip() == ChipModel.GENERIC) {
                refuse(!Limits.isName(name), at, "expected a name of 1 to " + Limits.NAME_BYTES + " bytes");
                checkLayout(at, metric);
                return;
            }
            refuse(!measured.contains(name), at, "expected one of " + String.join(", ", measured));
            refuse(
                    Stream.<Optional<?>>of(
                                    metric.register(),
                                    metric.delay(),
                                    metric.width(),
                                    metric.byteOrder(),
                                    metric.signed(),
                                    metric.scale(),
                                    metric.acceptAllOnes())
                            .anyMatch(Optional::isPresent),
                    at,
                    "takes only name and offset, unless the chip is generic");
        });
        Collection<String> names = chip.metricNames().values();
        refuse(Set.copyOf(names).size() < names.size(), ".metrics", "two metrics have the same name");
    }

    /** Neither width nor order has a default, since a wrong guess gives believable values. */
    private void checkLayout(String at, ChipMetricSettings metric) {
        refuse(metric.width().isEmpty(), at + ".width", "needs a value, from 1 to 4 bytes");
        refuse(
                metric.width().orElse(1) > 1 && metric.byteOrder().isEmpty(),
                at + ".byte-order",
                "needs a value: big if the most significant byte comes first, or little");
        refuse(metric.delay().orElse(Duration.ZERO).toMillis() > 1000, at + ".delay", "expected at most 1s");
        refuse(
                metric.register().isEmpty() && chip.metrics().size() > 1,
                at + ".register",
                "needs a value, since the chip has several metrics");
    }

    private void checkApart(String id, ChipSettings other, boolean earlier) {
        if (chip.simulated() || other.simulated() || chip.bus() != other.bus()) {
            return;
        }
        refuse(
                other.multiplexer().equals(Optional.of(chip.address())),
                ".address",
                "sensor " + id + "'s multiplexer has the same address");
        // A chip that is behind no multiplexer hears what is said on every channel.
        boolean together = chip.multiplexer().isEmpty()
                || other.multiplexer().isEmpty()
                || (chip.multiplexer().equals(other.multiplexer())
                        && chip.channel().equals(other.channel()));
        refuse(
                earlier && together && chip.address() == other.address(),
                ".address",
                "sensor " + id + " has the same bus and address");
    }

    private void refuse(boolean wrong, String part, String why) {
        if (wrong) {
            problems.add(key + part + ": " + why);
        }
    }
}

package io.sensorline.cli;

import io.sensorline.core.intake.BusScan;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scan as YAML. Only a chip that said which it is becomes a sensor; all else is a comment. */
final class ScanSettings {
    private ScanSettings() {}

    static String text(BusScan scan) {
        String heading = "# /dev/i2c-%d on %s".formatted(scan.bus(), scan.gateway());
        if (scan.found().isEmpty()) {
            return heading + ": nothing answers. Check the power, SDA and SCL.\n";
        }
        return scan.found().stream()
                .flatMap(found -> lines(scan, found))
                .collect(Collectors.joining(
                        "\n      ", heading + "\nsensorline:\n  gateway:\n    sensors:\n      ", "\n"));
    }

    private static Stream<String> lines(BusScan scan, BusScan.Found found) {
        String at = "# 0x%02x%s: "
                .formatted(
                        found.address(),
                        found.multiplexer() == null
                                ? ""
                                : " on channel %d of 0x%02x".formatted(found.channel(), found.multiplexer()));
        Stream<String> sensors = found.chips().stream().map(chip -> sensor(scan, found, chip));
        return switch (found.verdict()) {
            case IDENTIFIED -> sensors;
            case SAMPLED -> Stream.of(at + "sensor " + found.sensor() + " is in the settings already");
            case MULTIPLEXER -> Stream.of(at + "a multiplexer");
            case CLAIMED -> Stream.of(at + "a kernel driver has it");
            case GUESSED -> Stream.concat(Stream.of(at + guess(found)), sensors.map(line -> "#" + line));
        };
    }

    private static String guess(BusScan.Found found) {
        String advice = found.chips().isEmpty()
                ? "an unknown chip, which \"chip: generic\" may read"
                : "a chip that does not say which it is. Uncomment yours";
        return found.address() >= 0x70 && found.multiplexer() == null
                ? advice + ". If it is a TCA9548A, scan with --multiplexer 0x%02x".formatted(found.address())
                : advice;
    }

    /** Its id has the gateway's name in it, since the same chip on another Pi must not get the same one. */
    private static String sensor(BusScan scan, BusScan.Found found, String chip) {
        String id = scan.gateway().replaceAll("[^A-Za-z0-9_-]", "_");
        String keys = "chip: %s, address: 0x%02x".formatted(chip, found.address());
        if (scan.bus() != 1) {
            id += "-bus" + scan.bus();
            keys += ", bus: " + scan.bus();
        }
        if (found.multiplexer() != null) {
            id += "-%02x-%d".formatted(found.multiplexer(), found.channel());
            keys += ", multiplexer: 0x%02x, channel: %d".formatted(found.multiplexer(), found.channel());
        }
        return "%s-%02x: { %s }".formatted(id, found.address(), keys);
    }
}

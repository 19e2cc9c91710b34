package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Http;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.intake.BusScan;
import io.sensorline.core.intake.ScanOrder;
import io.sensorline.core.records.Json;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists what answers on an I2C bus, as settings. */
@Command(
        name = "scan",
        description =
                "List the chips on an I2C bus, as settings to paste. It asks a gateway if one is named or running.")
final class Scan implements Callable<Integer> {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    @Mixin
    Reach reach = new Reach();

    @Option(names = "--bus", paramLabel = "N", description = "The N of /dev/i2c-N. Default: 1")
    String bus = "1";

    @Option(
            names = "--multiplexer",
            paramLabel = "ADDRESS",
            description = "Also scan the channels of the TCA9548A there, such as 0x70. It may be repeated.")
    List<String> multiplexers = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try {
            ScanOrder.of(bus, multiplexers);
        } catch (IllegalArgumentException e) {
            System.err.println("sensorline: --" + e.getMessage());
            return CommandLine.ExitCode.USAGE;
        }
        if (!reach.isRemote()
                && reach.dir == null
                && !reach.demo
                && reach.alive().isEmpty()) {
            return show(here()) ? 0 : 1;
        }
        Target target = reach.target(Role.SENSOR_GATEWAY);
        List<Endpoint> gateways = target.all(Role.SENSOR_GATEWAY);
        boolean whole = true;
        for (Endpoint gateway : gateways.isEmpty() ? List.of(target.one(Role.SENSOR_GATEWAY)) : gateways) {
            try {
                whole &= show(ask(gateway));
            } catch (IOException e) {
                System.err.println("sensorline: " + gateway.url() + " does not answer: " + e.getMessage());
                whole = false;
            }
        }
        return whole ? 0 : 1;
    }

    private static boolean show(BusScan scan) {
        if (scan.problem() == null || !scan.found().isEmpty()) {
            System.out.print(ScanSettings.text(scan));
        }
        if (scan.problem() != null) {
            System.err.printf("sensorline: /dev/i2c-%d on %s: %s%n", scan.bus(), scan.gateway(), scan.problem());
        }
        return scan.problem() == null;
    }

    private BusScan ask(Endpoint gateway) throws IOException {
        String path = "/api/scan?bus=" + bus
                + multiplexers.stream()
                        .map(address -> "&multiplexer=" + address)
                        .collect(Collectors.joining());
        Http answer = multiplexers.isEmpty() ? gateway.get(path, TIMEOUT) : gateway.post(path, Map.of(), new byte[0]);
        if (answer.status() != 200) {
            throw new Problem(gateway.url() + " answered " + answer.status() + ". Is it a gateway of this release?");
        }
        return answer.as(BusScan.class);
    }

    private BusScan here() throws IOException, InterruptedException {
        Path jars = Path.of(System.getProperty("package.home"), "lib", Role.SENSOR_GATEWAY.label());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                jars + "/app/*:" + jars + "/lib/boot/*:" + jars + "/lib/main/*",
                "io.sensorline.gateway.i2c.scan.Standalone",
                bus));
        command.addAll(multiplexers);
        Process scan = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] answer = scan.getInputStream().readAllBytes();
        if (scan.waitFor() != 0) {
            throw new Problem("the scan failed");
        }
        return Json.read(answer, BusScan.class);
    }
}

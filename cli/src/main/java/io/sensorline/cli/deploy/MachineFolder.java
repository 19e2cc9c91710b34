package io.sensorline.cli.deploy;

import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes what a machine needs to run its parts under systemd: a folder to copy there, with a script that installs it. */
final class MachineFolder {
    private static final String ETC = "/etc/sensorline/";
    /** Not the package's whole folder: an unpacked archive may also hold the user's data, and this site's secrets. */
    private static final List<String> PACKAGE = List.of("bin", "lib", "systemd", "k8s", "monitoring");

    private MachineFolder() {}

    static void write(Path home, SiteFolder site, Plan plan, SiteSettings settings, Machine machine)
            throws IOException {
        Path folder = site.machine(machine);
        Path etc = folder.resolve("etc");
        Folders.copy(home.resolve("systemd/install"), folder.resolve("install"));
        Folders.makePrivate(folder);
        Path packaged = Files.createDirectory(folder.resolve("package"));
        for (String part : PACKAGE) {
            Files.createSymbolicLink(
                    packaged.resolve(part), home.toAbsolutePath().resolve(part));
        }
        List<Placement> here = plan.placements().stream()
                .filter(placed -> placed.machine().equals(machine))
                .toList();
        Folders.write(
                etc.resolve(SettingsFile.LOCATION),
                settings.textFor(here.stream().map(Placement::part).toList()));
        List<String> programs = new ArrayList<>();
        for (Placement placed : here) {
            String program = placed.part().label();
            programs.add(program);
            Folders.write(etc.resolve(program + ".env"), new Wiring(plan).environment() + own(placed));
            Folders.copy(
                    site.secrets().resolve(placed.identity()),
                    etc.resolve("secrets").resolve(program));
            if (placed.part() == Part.SENSOR_GATEWAY) {
                Folders.copy(site.sensors(machine), etc.resolve("sensors.yaml"));
            }
        }
        Folders.write(
                folder.resolve("machine.env"),
                "folder='" + machine.data() + "'\nprograms='" + String.join(" ", programs) + "'\n");
    }

    /** What the manifests set for a pod. These lines come last, and so win. */
    private static String own(Placement placed) {
        Machine machine = placed.machine();
        Map<String, String> variables = new LinkedHashMap<>();
        variables.put("SENSORLINE_DIR", '"' + machine.data() + (placed.part().isKafka() ? "/kafka" : "") + '"');
        variables.put(
                "SENSORLINE_SECURITY_DIR", ETC + "secrets/" + placed.part().label());
        switch (placed.part()) {
            case BROKER, CONTROLLER -> {
                variables.put("SENSORLINE_BROKER_ROLE", placed.part().label());
                variables.put("SENSORLINE_BROKER_ID", Integer.toString(placed.number()));
            }
            case PRIORITY_ROUTER -> variables.put("SENSORLINE_ROUTER_NAME", machine.name());
            case SENSOR_GATEWAY -> {
                variables.put("SENSORLINE_GATEWAY_NAME", machine.name());
                variables.put("QUARKUS_CONFIG_LOCATIONS", ETC + "sensors.yaml");
            }
            default -> {}
        }
        if (machine.address() == null) {
            variables.put("QUARKUS_HTTP_HOST", "127.0.0.1");
        }
        return Wiring.lines(variables);
    }
}

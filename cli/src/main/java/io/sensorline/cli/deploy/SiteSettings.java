package io.sensorline.cli.deploy;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** The user's files of a site. They are written once, and from then on only checked, before any machine meets them. */
final class SiteSettings {
    private static final String SHARED = """
            # The settings of every machine: see docs/configuration.md. After a change, run init again.
            sensorline:
              zone: "%s"
              # Sit out a link that stalls. With cables alone, "wired" fails over sooner.
              network: wifi
              gateway:
                # Spares the SD card. Urgent readings never wait.
                flush-interval: 10s
              router:
                # Each transaction is some twenty writes to every card.
                flush-interval: 45s
              broker:
                # Fits a 32 GB card, beside the system and a full spool.
                max-size: 16GB
              rules:
                # overheating: { metric: Temperatura, above: 45 }
            """;

    private static final String OWN = """
            # The settings of the gateway on %s alone. After a change, run init again.
            sensorline:
              gateway:
                sensors:
                  # A87: { chip: bme280, address: 0x76, interval: 10s }
            """;

    private final SiteFolder site;
    private final Plan plan;
    private final Settings shared;

    /** With no zone, a new site takes this machine's. */
    SiteSettings(SiteFolder site, Plan plan, @Nullable ZoneId zone) throws IOException {
        this.site = site;
        this.plan = plan;
        Folders.writeIfAbsent(site.settings(), SHARED.formatted(zone == null ? ZoneId.systemDefault() : zone));
        shared = read(site.settings());
        if (shared.configuredZone().isEmpty()) {
            throw new Problem(site.settings() + ": sensorline.zone needs a value, so that all machines agree");
        }
        if (zone != null && !zone.equals(shared.zone())) {
            throw new Problem("the site's zone is " + shared.zone() + ". To change it, edit " + site.settings());
        }
        List<String> gateways = new ArrayList<>();
        for (Placement gateway : plan.placements(Part.SENSOR_GATEWAY)) {
            Machine machine = gateway.machine();
            Folders.writeIfAbsent(site.sensors(machine), OWN.formatted(machine.name()));
            read(site.sensors(machine));
            gateways.add(machine.name());
        }
        checkShared(gateways);
    }

    ZoneId zone() {
        return shared.zone();
    }

    /** The text of the shared settings, as these parts get it. */
    String textFor(Collection<Part> parts) {
        return NeedToKnow.settingsFor(parts, SettingsFile.read(site.settings()));
    }

    boolean hasChips(Machine gateway) {
        return !read(site.sensors(gateway)).gateway().sensors().isEmpty();
    }

    /** The keys under {@code kafka}, which the commands need too, to reach a Kafka that somebody else runs. */
    Map<String, String> kafka() {
        Map<String, String> all = new TreeMap<>();
        flatten("", new Yaml(new SafeConstructor(new LoaderOptions())).load(SettingsFile.read(site.settings())), all);
        Map<String, String> kafka = new TreeMap<>();
        all.forEach((key, value) -> {
            if (key.startsWith(".kafka.")) {
                kafka.put(key.substring(".kafka.".length()), value);
            }
        });
        if (!plan.kafka().isEmpty() && !kafka.containsKey("security.protocol")) {
            throw new Problem("say how to log in to your Kafka: set kafka.security.protocol, and what goes with it, in "
                    + site.settings() + ". Then run this again");
        }
        return kafka;
    }

    private void checkShared(List<String> gateways) {
        if (!shared.gateway().sensors().isEmpty()) {
            throw new Problem(site.settings() + ": every gateway would report these sensors. List each in its own "
                    + "gateway's file, such as " + site.sensors(plan.pis().getFirst()));
        }
        shared.gateway().mqtt().forEach((name, subscription) -> {
            if (subscription.gateway().filter(gateways::contains).isEmpty()) {
                throw new Problem(site.settings() + ": sensorline.gateway.mqtt." + name + ".gateway: expected one of "
                        + gateways + ", since each gateway that subscribes takes every message");
            }
        });
    }

    private static Settings read(Path file) {
        try {
            Settings settings = SettingsFile.parse(SettingsFile.read(file), Map.of());
            Stream.concat(
                            settings.gateway().files().stream(),
                            Stream.of(settings.archive().file().toString()))
                    .filter(path -> !Path.of(path).normalize().startsWith("metricas"))
                    .findFirst()
                    .ifPresent(path -> {
                        throw new BadSettings("\"" + path + "\": expected a path that starts with metricas/, the one "
                                + "folder that the programs share with you. It is in each machine's data folder");
                    });
            return settings;
        } catch (BadSettings e) {
            throw new Problem(file, e);
        }
    }

    private static void flatten(String key, @Nullable Object value, Map<String, String> flat) {
        switch (value) {
            case Map<?, ?> map -> map.forEach((name, inner) -> flatten(key + "." + name, inner, flat));
            case List<?> list ->
                flat.put(key, list.stream().map(String::valueOf).collect(Collectors.joining(",")));
            case null, default -> flat.put(key, String.valueOf(value));
        }
    }
}

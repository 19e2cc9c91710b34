package io.sensorline.core.settings;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;

/** Every key under {@code sensorline}. All programs know all keys, so any of them refuses a misspelt one. */
@ConfigMapping(prefix = "sensorline")
public interface Settings {
    /** The installation's folder. Each program keeps its state in it, and relative paths start from it. */
    @WithDefault("data")
    Path dir();

    @WithName("zone")
    Optional<@WithConverter(Converters.Zone.class) ZoneId> configuredZone();

    /** The site's zone: that of local times on input and in the archive. */
    default ZoneId zone() {
        return configuredZone().orElseGet(ZoneId::systemDefault);
    }

    @WithDefault("1h")
    @WithConverter(Converters.WholeSeconds.class)
    Duration bucket();

    Map<String, RuleSettings> rules();

    @WithDefault("wired")
    @WithConverter(Converters.Medium.class)
    Network network();

    /** Partitions of each data topic. */
    @WithDefault("3")
    @WithConverter(Converters.Count.class)
    int partitions();

    /** Whether this installation takes simulated readings. */
    @WithDefault("false")
    @WithConverter(Converters.Switch.class)
    boolean demo();

    /** Whether a consumer may go on when records that it has not read are gone from their topic. */
    @WithDefault("false")
    @WithConverter(Converters.Switch.class)
    boolean acceptGaps();

    GatewaySettings gateway();

    BrokerSettings broker();

    /** Tells routers apart. Two that run together must not share it. */
    @WithName("router.name")
    Optional<@WithConverter(Converters.Name.class) String> routerName();

    @WithName("router.flush-interval")
    Optional<@WithConverter(Converters.Span.class) Duration> configuredRouterFlushInterval();

    /** The least time between a router's transactions for a trickle. */
    default Duration routerFlushInterval() {
        return configuredRouterFlushInterval().orElse(gateway().flushInterval().multipliedBy(3));
    }

    ArchiveSettings archive();

    FleetSettings fleet();

    AlarmSettings alarms();

    SecuritySettings security();
}

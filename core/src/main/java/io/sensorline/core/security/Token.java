package io.sensorline.core.security;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The kinds of token that the HTTP ports take. Kafka takes none, so a port that is shown one gains nothing there. */
public enum Token {
    /** For loggers: it hands readings to a gateway, and reads none. */
    WRITE,
    /** For Prometheus. */
    MONITOR,
    /** For people: the dashboard, the APIs and the metrics. */
    READ,
    ADMIN;

    private static final Pattern HEALTH = Pattern.compile("/q/health(/(live|ready|started))?/?");
    private static final Set<String> MONITORED = Set.of("/q/metrics", "/api/backlog");

    /** InfluxDB's clients call these with no token. */
    private static final Set<String> INFLUX_PROBES = Set.of("/ping", "/health");

    /** What senders look at before they send. */
    private static final Set<String> OF_SENDERS = Set.of("/query", "/readings/ledger");

    /** The least token for a request to a program; none for a probe. */
    public static Optional<Token> neededFor(Role program, String method, String path) {
        boolean gateway = program == Role.SENSOR_GATEWAY;
        if (!method.equals("GET") && !method.equals("HEAD")) {
            return Optional.of(gateway ? WRITE : ADMIN);
        }
        if (HEALTH.matcher(path).matches() || (gateway && INFLUX_PROBES.contains(path))) {
            return Optional.empty();
        }
        if (MONITORED.contains(path)) {
            return Optional.of(MONITOR);
        }
        return Optional.of(gateway && OF_SENDERS.contains(path) ? WRITE : READ);
    }

    public boolean covers(Token needed) {
        return this == needed || this == ADMIN || (this == READ && needed == MONITOR);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String fileName() {
        return label() + ".token";
    }
}

package io.sensorline.service.security;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.sensorline.core.records.Json;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Gate;
import io.sensorline.core.security.Role;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** Puts the {@link Gate} before every route of a service, so that a new one cannot be left open. */
@Singleton
final class Guard {
    /** After Quarkus's CORS filter, since a browser's preflight carries no token. */
    private static final int PRIORITY = 250;

    private static final String PASSED = Guard.class.getName();
    private static final Pattern LOGIN = Pattern.compile("[up]=.*");

    private final Gate gate;

    Guard(Settings settings, Config config) {
        Role role = Role.ofName(config.getValue("quarkus.application.name", String.class))
                .orElseThrow();
        Optional<Credentials> credentials =
                Credentials.required(settings, role, config.getValue("quarkus.http.host", String.class));
        if (credentials.isPresent()
                && config.getOptionalValue(SecuredDefaults.CERTIFICATE, String.class)
                        .isEmpty()) {
            // Tokens would be wanted, and travel in the clear.
            throw new BadSettings(Credentials.KEY + ": is read too late from quarkus.config.locations. Set it in "
                    + SettingsFile.LOCATION + " or in the environment");
        }
        gate = new Gate(
                role, credentials.map(Credentials::access), settings.security().openMetrics());
    }

    void install(@Observes Filters filters) {
        filters.register(this::filter, PRIORITY);
    }

    private void filter(RoutingContext context) {
        if (context.get(PASSED) != null) {
            context.next();
            return;
        }
        List<String> query =
                List.of(requireNonNullElse(context.request().query(), "").split("&", -1));
        Optional<Gate.Refusal> refusal = gate.check(new Seen(context, query));
        if (refusal.isPresent()) {
            refuse(context, refusal.get());
        } else if (query.stream().anyMatch(LOGIN.asMatchPredicate())) {
            // Quarkus logs the address of a request that fails.
            context.put(PASSED, true);
            context.reroute(query.stream()
                    .filter(LOGIN.asMatchPredicate().negate())
                    .collect(Collectors.joining("&", context.normalizedPath() + "?", "")));
        } else {
            context.next();
        }
    }

    private static void refuse(RoutingContext context, Gate.Refusal refusal) {
        // The body is dropped as it comes: a client that is still sending would not hear the answer otherwise.
        context.request().resume();
        if (refusal.status() == 401) {
            context.response().putHeader("WWW-Authenticate", Gate.CHALLENGE);
        }
        context.response()
                .setStatusCode(refusal.status())
                .putHeader("Content-Type", "application/json")
                .end(Json.text(Map.of("error", refusal.error())));
    }

    private record Seen(RoutingContext context, List<String> query) implements Gate.Request {
        @Override
        public String method() {
            return context.request().method().name();
        }

        @Override
        public String path() {
            return context.normalizedPath();
        }

        @Override
        public @Nullable String host() {
            HttpServerRequest request = context.request();
            HostAndPort authority = request.authority();
            return authority == null ? request.getHeader("Host") : authority.host();
        }

        @Override
        public @Nullable String header(String name) {
            return context.request().getHeader(name);
        }

        /** Tokens need no escaping, and a query that cannot be decoded would be logged whole. */
        @Override
        public @Nullable String password() {
            return query.stream()
                    .filter(parameter -> parameter.startsWith("p="))
                    .map(parameter -> parameter.substring(2))
                    .findFirst()
                    .orElse(null);
        }
    }
}

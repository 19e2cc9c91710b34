package io.sensorline.core.webhook;

import static java.util.Objects.requireNonNullElse;

import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Alerts for Alertmanager's API, version 2. It tells alerts apart by their labels. */
final class Alertmanager implements Dialect {
    /** With no end, Alertmanager ends it after its resolve_timeout, by its own clock and not by a Pi's. */
    record Alert(
            Labels labels,
            Map<String, String> annotations,
            Instant startsAt,
            @Nullable Instant endsAt) {}

    record Labels(
            String alertname,
            String service,
            @Nullable String sensor,
            @Nullable String gateway,
            @Nullable String metric) {}

    @Override
    public HttpRequest.Builder post(HttpRequest.Builder request, List<Notification> notifications, Instant now) {
        return Dialect.postJson(
                request, notifications.stream().map(each -> alert(each, now)).toList());
    }

    @Override
    public boolean keepsAlerts() {
        return true;
    }

    /** A sensor's clock may be ahead. An end in the future would not count yet, and one before its start is refused. */
    private static Alert alert(Notification notification, Instant now) {
        Instant end = notification.endedAt() == null ? null : earlier(notification.endedAt(), now);
        return new Alert(
                new Labels(
                        notification.rule(),
                        "sensorline",
                        notification.sensor(),
                        notification.gateway(),
                        notification.metric()),
                Map.of("summary", notification.summary()),
                earlier(notification.startedAt(), requireNonNullElse(end, now)),
                end);
    }

    private static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }
}

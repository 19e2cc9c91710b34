package io.sensorline.core.webhook;

import io.sensorline.core.records.Json;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;

/** How one kind of receiver wants its notifications. */
interface Dialect {
    /** Makes the request a POST of these notifications, of which there is at least one. */
    HttpRequest.Builder post(HttpRequest.Builder request, List<Notification> notifications, Instant now);

    /** How many notifications one request carries. */
    default int most() {
        return 500;
    }

    /** Whether the receiver keeps alerts itself: it then groups them for people, and drops those not sent again. */
    default boolean keepsAlerts() {
        return false;
    }

    static HttpRequest.Builder postJson(HttpRequest.Builder request, Object body) {
        return request.header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(body)));
    }
}

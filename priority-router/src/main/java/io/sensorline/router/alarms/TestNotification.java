package io.sensorline.router.alarms;

import io.sensorline.core.records.Json;
import io.sensorline.core.webhook.Notification;
import io.sensorline.core.webhook.Undelivered;
import io.sensorline.core.webhook.Webhook;
import io.sensorline.service.webhook.Webhooks;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;

/** {@code POST /api/alarms/test}: sends the webhook one notification, at once, and says how that went. */
@Singleton
final class TestNotification {
    private final Optional<Webhook> webhook;
    private final AtomicBoolean underWay = new AtomicBoolean();

    TestNotification(Webhooks webhooks) {
        webhook = webhooks.webhook();
    }

    void route(@Observes Router routes) {
        routes.post("/api/alarms/test").blockingHandler(this::send, false);
    }

    private void send(RoutingContext request) {
        if (webhook.isEmpty()) {
            answer(request, 409, "no webhook is set; set sensorline.alarms.webhook.url");
        } else if (underWay.getAndSet(true)) {
            answer(request, 429, "a test notification is under way already");
        } else {
            try {
                String id = UUID.randomUUID().toString();
                String summary = "A test from Sensorline: notifications reach you";
                webhook.get()
                        .send(List.of(
                                new Notification(id, "test", null, null, null, null, summary, Instant.now(), null)));
                answer(request, 200, "the webhook took a test notification");
            } catch (Undelivered e) {
                answer(request, 502, String.valueOf(e.getMessage()));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                answer(request, 503, "the router is stopping");
            } finally {
                underWay.set(false);
            }
        }
    }

    private static void answer(RoutingContext request, int status, String message) {
        request.response()
                .setStatusCode(status)
                .putHeader("Content-Type", "application/json")
                .end(Buffer.buffer(Json.write(Map.of("message", message))));
    }
}

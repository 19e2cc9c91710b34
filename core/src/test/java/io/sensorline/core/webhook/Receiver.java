package io.sensorline.core.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import io.sensorline.core.records.Json;
import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A webhook on loopback that keeps what it is sent. */
final class Receiver implements AutoCloseable {
    record Request(URI uri, Headers headers, String body) {
        JsonNode json() {
            return Json.readOwn(body, JsonNode.class);
        }
    }

    final List<Request> requests = new CopyOnWriteArrayList<>();
    volatile int status = 200;
    private final HttpServer server;

    Receiver() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                requests.add(new Request(exchange.getRequestURI(), exchange.getRequestHeaders(), body));
                exchange.getResponseHeaders().add("Location", "/elsewhere");
                exchange.sendResponseHeaders(status, -1);
            }
        });
        server.start();
    }

    String host() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    Webhook webhook(String format) {
        return webhook(Map.of("url", "http://" + host() + "/s3cret", "format", format));
    }

    static Webhook webhook(Map<String, String> keys) {
        Map<String, String> settings = new HashMap<>();
        keys.forEach((key, value) -> settings.put("sensorline.alarms.webhook." + key, value));
        return Webhook.of(SettingsFile.parse("", settings).alarms().webhook()).orElseThrow();
    }

    static Notification start(String rule, String sensor) {
        return new Notification(
                rule + sensor,
                rule,
                sensor,
                "rpi1",
                "T",
                new BigDecimal("47.50"),
                rule + " " + sensor,
                Instant.EPOCH,
                null);
    }

    Request last() {
        return requests.getLast();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

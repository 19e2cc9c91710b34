package io.sensorline.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands in for the user's webhook and for archive-sink. */
public final class Neighbours implements QuarkusTestResourceLifecycleManager {
    private HttpServer server;
    private final List<String> notifications = new CopyOnWriteArrayList<>();

    @Override
    public Map<String, String> start() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/hook", exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                notifications.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            }
            answer(exchange, String.join("\n", notifications));
        });
        server.createContext("/api/readings", exchange -> {
            if (exchange.getRequestURI().getQuery().contains("sensor=off")) {
                exchange.close();
            } else {
                answer(exchange, """
                        {"complete":true,"series":[{"metric":"Temperatura","points":[{"time":"%s","min":1,"mean":2,"max":3}]}]}
                        """.formatted(Instant.now().minusSeconds(600)));
            }
        });
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort();
        return Map.of(
                "sensorline.alarms.webhook.url", url + "/hook",
                "sensorline.fleet.history-url", url,
                "sensorline.fleet.silence", "2s",
                "sensorline.fleet.series", "1",
                "sensorline.rules.smoke.metric", "Humo");
    }

    private static void answer(HttpExchange exchange, String body) throws IOException {
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body.getBytes(UTF_8));
        }
    }

    @Override
    public void stop() {
        server.stop(0);
    }
}

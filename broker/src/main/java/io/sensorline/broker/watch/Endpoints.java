package io.sensorline.broker.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.sensorline.broker.node.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** The node's HTTP port. Everything on it is read-only. */
public final class Endpoints {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The answer to a GET. */
    public record Reply(int status, String contentType, String body) {
        public static Reply json(int status, Object value) {
            try {
                return new Reply(status, "application/json", JSON.writeValueAsString(value));
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }

        static Reply text(int status, String body) {
            return new Reply(status, "text/plain; charset=utf-8", body + "\n");
        }
    }

    private Endpoints() {}

    /** Serves these paths until the process ends. */
    public static void serve(Host self, Map<String, Supplier<Reply>> paths) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(self.name(), self.httpPort()), 0);
        server.createContext("/", exchange -> answer(exchange, paths));
        // A client that drops off WiFi in mid-request keeps its thread, and must not keep the others waiting.
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
    }

    private static void answer(HttpExchange exchange, Map<String, Supplier<Reply>> paths) throws IOException {
        try (exchange) {
            Reply reply = exchange.getRequestMethod().equals("GET")
                    ? paths.getOrDefault(exchange.getRequestURI().getPath(), () -> Reply.text(404, "Not found"))
                            .get()
                    : Reply.text(405, "Only GET is allowed");
            byte[] body = reply.body().getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", reply.contentType());
            exchange.sendResponseHeaders(reply.status(), body.length);
            exchange.getResponseBody().write(body);
        }
    }
}

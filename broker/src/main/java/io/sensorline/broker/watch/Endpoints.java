package io.sensorline.broker.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsExchange;
import com.sun.net.httpserver.HttpsParameters;
import com.sun.net.httpserver.HttpsServer;
import io.sensorline.broker.node.Layout;
import io.sensorline.core.security.Access;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Gate;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;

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

    private final Map<String, Supplier<Reply>> paths;
    private final Optional<Access> access;
    private final Gate gate;

    private Endpoints(Map<String, Supplier<Reply>> paths, Optional<Access> access, boolean openMetrics) {
        this.paths = paths;
        this.access = access;
        this.gate = new Gate(Role.BROKER, access, openMetrics);
    }

    /** Serves these paths until the process ends. */
    public static void serve(Layout layout, boolean openMetrics, Map<String, Supplier<Reply>> paths)
            throws IOException {
        // A client that drops off WiFi in mid-request keeps its thread: so each has its own, and not for ever.
        System.setProperty("sun.net.httpserver.maxReqTime", "20");
        InetSocketAddress address =
                new InetSocketAddress(layout.bind(), layout.self().httpPort());
        HttpServer server = layout.credentials().isPresent()
                ? secure(address, layout.credentials().get())
                : HttpServer.create(address, 0);
        server.createContext(
                "/", new Endpoints(paths, layout.credentials().map(Credentials::access), openMetrics)::answer);
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
    }

    private static HttpServer secure(InetSocketAddress address, Credentials credentials) throws IOException {
        HttpsServer server = HttpsServer.create(address, 0);
        server.setHttpsConfigurator(new HttpsConfigurator(credentials.tls()) {
            @Override
            public void configure(HttpsParameters connection) {
                // Launchers show a certificate. Probes and Prometheus have none.
                SSLParameters parameters = getSSLContext().getDefaultSSLParameters();
                parameters.setWantClientAuth(true);
                connection.setSSLParameters(parameters);
            }
        });
        return server;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = reply(exchange);
            byte[] body = reply.body().getBytes(UTF_8);
            if (reply.status() == 401) {
                exchange.getResponseHeaders().set("WWW-Authenticate", Gate.CHALLENGE);
            }
            exchange.getResponseHeaders().set("Content-Type", reply.contentType());
            exchange.sendResponseHeaders(reply.status(), body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private Reply reply(HttpExchange exchange) {
        Seen request = new Seen(exchange);
        if (!request.method().equals("GET")) {
            return Reply.text(405, "Only GET is allowed");
        }
        Optional<Reply> refusal;
        if (request.path().startsWith(Peers.PATHS) && exchange instanceof HttpsExchange secure) {
            refusal = isLauncher(secure) ? Optional.empty() : Optional.of(Reply.text(403, "Only for other nodes"));
        } else {
            refusal = gate.check(request).map(why -> Reply.text(why.status(), why.error()));
        }
        return refusal.orElseGet(paths.getOrDefault(request.path(), () -> Reply.text(404, "Not found")));
    }

    private boolean isLauncher(HttpsExchange exchange) {
        try {
            String subject = exchange.getSSLSession().getPeerPrincipal().getName();
            return access.flatMap(known -> known.roleOf(subject)).equals(Optional.of(Role.BROKER));
        } catch (SSLPeerUnverifiedException noCertificate) {
            return false;
        }
    }

    private record Seen(HttpExchange exchange) implements Gate.Request {
        @Override
        public String method() {
            return exchange.getRequestMethod();
        }

        @Override
        public String path() {
            return exchange.getRequestURI().getPath();
        }

        @Override
        public @Nullable String host() {
            return header("Host");
        }

        @Override
        public @Nullable String header(String name) {
            return exchange.getRequestHeaders().getFirst(name);
        }
    }
}

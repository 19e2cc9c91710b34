package io.sensorline.broker.watch;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.sensorline.broker.node.Host;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.watch.Endpoints.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Something that launchers ask each other over HTTP, because they need to know it when Kafka cannot tell. */
public final class Question<A> {
    private static final int TIMEOUT_MILLIS = 2_000;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final String path;
    private final ObjectReader reader;
    private final Supplier<Optional<A>> ownAnswer;

    /** The path holds the cluster's id, so that a node of another cluster has no answer. */
    public Question(Layout layout, String name, Class<A> type, Supplier<Optional<A>> ownAnswer) {
        this.path = "/peer/" + layout.clusterId() + "/" + name;
        this.reader = JSON.readerFor(type);
        this.ownAnswer = ownAnswer;
    }

    /** Empty if the node is down, out of reach or not yet able to say. */
    public Optional<A> ask(Host host) {
        try {
            URLConnection connection =
                    URI.create("http://" + host.httpAddress() + path).toURL().openConnection(Proxy.NO_PROXY);
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            try (InputStream body = connection.getInputStream()) {
                return Optional.of(reader.<A>readValue(body));
            }
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public Map.Entry<String, Supplier<Reply>> endpoint() {
        return Map.entry(
                path,
                () -> ownAnswer
                        .get()
                        .map(answer -> Reply.json(200, answer))
                        .orElseGet(() -> Reply.text(503, "This node cannot say yet")));
    }
}

package io.sensorline.broker.watch;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.sensorline.broker.node.Host;
import io.sensorline.broker.watch.Endpoints.Reply;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Something that launchers ask each other over HTTP, because they need to know it when Kafka cannot tell. */
public final class Question<A> {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Peers peers;
    private final String path;
    private final ObjectReader reader;
    private final Supplier<Optional<A>> ownAnswer;

    public Question(Peers peers, String name, Class<A> type, Supplier<Optional<A>> ownAnswer) {
        this.peers = peers;
        this.path = peers.path(name);
        this.reader = JSON.readerFor(type);
        this.ownAnswer = ownAnswer;
    }

    /** Empty if the node is down, out of reach or not yet able to say. */
    public Optional<A> ask(Host host) {
        try {
            return Optional.of(reader.<A>readValue(peers.get(host, path)));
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

package io.sensorline.gateway.mqtt;

import io.sensorline.core.records.Json;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Spool;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the gateway remembers of its session at a broker, committed with the messages that change it.
 *
 * <p>A broker delivers a message again, marked and under the same packet id, if the acknowledgement did not reach it. So
 * a message is remembered from its commit until the broker is known to have the acknowledgement. That is all that can
 * come again, and equal messages are still distinct readings.
 */
final class Session {
    /** The stored form, under the subscription's name. */
    record Stored(List<String> filters, Set<Long> unconfirmed) {}

    private final String name;
    private final Set<Long> unconfirmed = new HashSet<>();
    /** Those of earlier connections that have not come again on this one. */
    private final Set<Long> expected = new HashSet<>();

    private List<String> filters = List.of();

    Session(String name, Spool spool) {
        this.name = name;
        spool.memo(Memo.Kind.SESSION, name).ifPresent(json -> {
            Stored stored = Json.readOwn(json, Stored.class);
            filters = stored.filters();
            unconfirmed.addAll(stored.unconfirmed());
        });
    }

    /** What the broker was last asked for, which it goes on sending until it is told otherwise. */
    List<String> filters() {
        return filters;
    }

    void connected(List<String> subscribed) {
        filters = subscribed;
        expected.addAll(unconfirmed);
    }

    /** Whether the message is in the spool already. If not, it must be there before the next {@link #memo()} is. */
    boolean repeats(Message message) {
        if (!message.isKept()) {
            return false;
        }
        long identity = message.identity();
        if (!message.packet().isDup()) {
            // Redeliveries come first, so the broker has the acknowledgements of the rest.
            unconfirmed.removeAll(expected);
            expected.clear();
        }
        unconfirmed.add(identity);
        return expected.remove(identity);
    }

    void confirmed(long identity) {
        unconfirmed.remove(identity);
    }

    Memo memo() {
        return new Memo(Memo.Kind.SESSION, name, Json.text(new Stored(filters, unconfirmed)));
    }
}

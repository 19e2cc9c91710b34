package io.sensorline.router.resends;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.batch.Envelope;
import io.sensorline.core.topics.Topic;
import io.sensorline.router.route.Output;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/**
 * What each raw partition has had from each run. It is kept in the resends topic, in the same transaction as the output,
 * and for ever: a robot may resend after weeks, and a restored SD card after years.
 */
public final class Resends {
    private final Map<String, Seen> byKey = new HashMap<>();
    private final Set<String> changed = new LinkedHashSet<>();

    /** Takes the newest value of each key in the topic. */
    public Resends(Map<String, byte[]> stored) {
        stored.forEach((key, value) -> byKey.put(key, Seen.read(value)));
    }

    /** Notes the batch, and returns whether this is the first time that it has come. */
    public boolean isFirst(TopicPartition partition, Envelope batch) {
        String key = partition + "/" + batch.id().run();
        boolean first = byKey.computeIfAbsent(key, _ -> new Seen())
                .add(batch.previous(), batch.id().sequence());
        if (first) {
            changed.add(key);
        }
        return first;
    }

    public void sendChanges(Output transaction) {
        changed.forEach(key -> transaction.send(
                Topic.RESENDS, key, requireNonNull(byKey.get(key)).write()));
        changed.clear();
    }
}

package io.sensorline.router.resends;

import io.sensorline.core.batch.Envelope;
import io.sensorline.router.route.Output;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/** Takes the place of the router's class in a copy of the package, and remembers nothing. */
public final class Resends {
    public Resends(Map<String, byte[]> stored) {}

    public boolean isFirst(TopicPartition partition, Envelope batch) {
        return true;
    }

    public void sendChanges(Output transaction) {}
}

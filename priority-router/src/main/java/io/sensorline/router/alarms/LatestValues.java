package io.sensorline.router.alarms;

import io.sensorline.core.records.AlarmRecord.Sample;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.records.NewerFormat;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Gives alarms the ordinary readings that end them. It finds them in the metadata topic, which has each sensor's latest
 * values from each batch anyway, so the main loop does and writes nothing more.
 */
final class LatestValues {
    private static final int RECENT_BYTES = 1 << 20;

    private final Alarms alarms;

    /** For an alarm whose urgent reading comes after the reading that ends it, as when the fast loop fails over. */
    private final Deque<ConsumerRecord<byte[], byte[]>> recent = new ArrayDeque<>();

    private long recentBytes;

    LatestValues(Alarms alarms) {
        this.alarms = alarms;
    }

    void add(ConsumerRecord<byte[], byte[]> metadata, Instant now) {
        if (metadata.value() == null) {
            return;
        }
        read(metadata, now);
        recent.add(metadata);
        recentBytes += metadata.value().length;
        while (recentBytes > RECENT_BYTES) {
            recentBytes -= recent.remove().value().length;
        }
    }

    void readRecentAgain(Instant now) {
        recent.forEach(metadata -> read(metadata, now));
    }

    private void read(ConsumerRecord<byte[], byte[]> metadata, Instant now) {
        if (!alarms.awaitCalm()) {
            return;
        }
        try {
            for (MetadataRecord.SensorSummary summary :
                    MetadataRecord.read(metadata.value()).sensors()) {
                if (alarms.watches(summary.sensor())) {
                    for (MetadataRecord.Latest latest : summary.latest()) {
                        Sample sample = Urgent.sample(latest.time(), latest.value(), metadata);
                        alarms.reading(summary.sensor(), latest.metric(), sample, now);
                    }
                }
            }
        } catch (IOException | NewerFormat | NumberFormatException unreadable) {
            // metadata-stream reports such records. They must hold up no alarm.
        }
    }
}

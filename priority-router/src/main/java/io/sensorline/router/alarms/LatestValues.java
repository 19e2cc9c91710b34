package io.sensorline.router.alarms;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Gives alarms the ordinary readings that end them. It finds them in the metadata topic, which has each sensor's latest
 * values from each batch anyway, so the main loop does and writes nothing more. It parses nothing while no alarm is
 * active, and else only what is said of sensors that have one.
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
        if (alarms.watchedSince().equals(Instant.MAX)) {
            return;
        }
        try (JsonParser json = Json.MAPPER.createParser(metadata.value())) {
            boolean newer = json.nextToken() == JsonToken.START_OBJECT
                    && skipTo("lastTime", json)
                    && Instant.parse(json.getText()).isAfter(alarms.watchedSince());
            if (newer && skipTo("sensors", json)) {
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    readSensor(json, metadata, now);
                }
            }
        } catch (IOException | RuntimeException foreign) {
            // metadata-stream reports the records that no router wrote.
        }
    }

    private void readSensor(JsonParser json, ConsumerRecord<?, ?> metadata, Instant now) throws IOException {
        if (!skipTo("sensor", json)) {
            return;
        }
        String sensor = json.getText();
        if (alarms.watches(sensor) && skipTo("latest", json)) {
            for (MetadataRecord.Latest latest : json.readValueAs(MetadataRecord.Latest[].class)) {
                alarms.reading(sensor, latest.metric(), Urgent.sample(latest.time(), latest.value(), metadata), now);
            }
        }
        if (json.currentToken() != JsonToken.END_OBJECT) {
            skipTo("", json);
        }
    }

    /** Moves to the value of a later field of this object, or else to the object's end. */
    private static boolean skipTo(String field, JsonParser json) throws IOException {
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            if (name.equals(field)) {
                return true;
            }
            json.skipChildren();
        }
        return false;
    }
}

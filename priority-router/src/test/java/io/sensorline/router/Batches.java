package io.sensorline.router;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.BatchId;
import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import java.time.Instant;
import java.time.ZoneId;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Records as a gateway would send them. */
public final class Batches {
    public static final Context CONTEXT = Context.lines("http", ZoneId.of("Europe/Madrid"));

    private Batches() {}

    public static Envelope envelope(String gateway, long sequence, Context context, int size) {
        return new Envelope(
                Envelope.VERSION,
                new BatchId("run" + gateway, sequence),
                sequence - 1,
                new Device(gateway, "Pi 3", "1.0"),
                context,
                Instant.EPOCH,
                size,
                null,
                null);
    }

    public static ProducerRecord<String, byte[]> record(
            Topic topic, String gateway, long sequence, Context context, String lines) {
        byte[] bytes = lines.getBytes(UTF_8);
        ProducerRecord<String, byte[]> record =
                new ProducerRecord<>(topic.topicName(), 0, gateway, Compression.compress(bytes));
        record.headers().add(Envelope.HEADER, Json.write(envelope(gateway, sequence, context, bytes.length)));
        return record;
    }

    public static String line(String sensor, String time, int value) {
        return "sensor " + sensor + "; 07/05/2017 " + time + "; Temperatura; " + value + "\n";
    }
}

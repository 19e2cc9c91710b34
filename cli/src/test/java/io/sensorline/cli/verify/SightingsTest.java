package io.sensorline.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.BatchId;
import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

class SightingsTest {
    private static final long MARK = 42;

    @Test
    void aMarkIsSeenBehindRecordsThatCannotBeRead() {
        LineWriter writer = new LineWriter(ZoneOffset.UTC);
        writer.write(Marker.reading(Lane.EXPRESS.word(), MARK, Instant.parse("2017-05-07T17:18:00Z")));
        byte[] line = writer.take();
        byte[] envelope = Json.write(new Envelope(
                Envelope.VERSION,
                new BatchId("run", 1),
                0,
                new Device("rpi1", "Pi 3", "1"),
                Context.lines(Marker.SOURCE, ZoneOffset.UTC),
                Instant.EPOCH,
                line.length,
                null,
                null));
        Sightings seen = new Sightings();

        seen.take(List.of(batch("foreign".getBytes(UTF_8), line), batch(envelope, line)));
        assertThat(seen.passed(Step.EXPRESS, MARK)).isEmpty();

        seen.take(List.of(batch("{}".getBytes(UTF_8), line), batch(envelope, Compression.compress(line))));
        assertThat(seen.passed(Step.EXPRESS, MARK)).isPresent();
        assertThat(seen.passed(Step.EXPRESS, MARK + 1)).isEmpty();
    }

    private static ConsumerRecord<byte[], byte[]> batch(byte[] envelope, byte[] value) {
        ConsumerRecord<byte[], byte[]> record = new ConsumerRecord<>(Topic.EXPRESS.topicName(), 0, 0, null, value);
        record.headers().add(Envelope.HEADER, envelope);
        return record;
    }
}

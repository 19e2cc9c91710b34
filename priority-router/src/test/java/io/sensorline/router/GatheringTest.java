package io.sensorline.router;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.records.Json;
import io.sensorline.service.kafka.Poll;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.record.TimestampType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class GatheringTest {
    private long now;
    private final Gathering gathering = new Gathering(Duration.ofSeconds(10), () -> now);
    private final List<Poll> polls = new ArrayList<>();

    @Test
    void aLoneBatchGoesAtOnceAndThoseThatFollowWaitOutTheInterval() {
        assertThat(gathering.isDue(polls)).isFalse();
        assertThat(arrives("i2c", 100)).isTrue();
        commitAll();

        now = 9999;
        assertThat(arrives("i2c", 100)).isFalse();
        assertThat(gathering.millisLeft()).isOne();
        now = 10_000;
        assertThat(gathering.isDue(polls)).isTrue();
    }

    @Test
    void aBacklogNeverWaitsNorDoesItsRest() {
        commitAll();

        assertThat(arrives("http", 150_000)).isFalse();
        assertThat(gathering.isDue(polls)).as("a batch is counted once").isFalse();
        assertThat(arrives("http", 150_000)).isTrue();
        polls.remove(0);
        gathering.committed(now, false);
        assertThat(gathering.isDue(polls)).isTrue();
    }

    @Test
    void theEndOfABacklogWaitsOnlyForALull() {
        commitAll();

        assertThat(arrives("http", 50_000)).isFalse();
        now += gathering.millisLeft();
        assertThat(gathering.isDue(polls)).isTrue();
        assertThat(now).isLessThan(1000);
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"import:old.log", "verify"})
    void whatNoGatewayHasScreenedOrSomebodyAwaitsDoesNotWait(String source) {
        commitAll();

        assertThat(arrives(source, 100)).isTrue();
    }

    private void commitAll() {
        polls.clear();
        gathering.committed(now, true);
    }

    private boolean arrives(String source, int bytes) {
        Headers headers = new RecordHeaders();
        if (source != null) {
            headers.add(
                    Envelope.HEADER, Json.write(Batches.envelope("g", 1, Context.lines(source, ZoneOffset.UTC), 0)));
        }
        polls.add(new Poll(
                1,
                List.of(new ConsumerRecord<>(
                        "raw",
                        0,
                        0,
                        0,
                        TimestampType.LOG_APPEND_TIME,
                        0,
                        bytes,
                        null,
                        new byte[bytes],
                        headers,
                        Optional.empty()))));
        return gathering.isDue(polls);
    }
}

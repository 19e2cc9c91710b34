package io.sensorline.router.alarms;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.reading.Marker;
import io.sensorline.core.records.AlarmRecord.Sample;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.PriorityRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * A record of the priority topic, as alarms need it.
 *
 * @param age of the reading when the brokers stored it, so that it is the same whenever it is read
 */
record Urgent(
        List<String> rules,
        String sensor,
        String gateway,
        String metric,
        Sample sample,
        Duration age,
        long offset,
        boolean timeUnverified) {
    /** A time further ahead is cut back, or one reading from 2099 would keep its alarm from ever ending. */
    static final Duration MAX_AHEAD = Duration.ofMinutes(5);

    /** Empty for what can be no alarm: a marker, or a record that no router wrote. */
    static Optional<Urgent> of(ConsumerRecord<byte[], byte[]> record) {
        try {
            PriorityRecord reading = Json.read(record.value(), PriorityRecord.class);
            Instant time = Instant.parse(reading.time());
            return Optional.of(new Urgent(
                            List.copyOf(reading.rules()),
                            requireNonNull(reading.sensor()),
                            requireNonNull(reading.gateway()),
                            requireNonNull(reading.metric()),
                            sample(time, reading.value(), record),
                            Duration.between(time, Instant.ofEpochMilli(record.timestamp())),
                            record.offset(),
                            Boolean.TRUE.equals(reading.timeUnverified())))
                    .filter(urgent -> !urgent.sensor().equals(Marker.SENSOR));
        } catch (IOException | RuntimeException foreign) {
            return Optional.empty();
        }
    }

    static Sample sample(Instant time, String value, ConsumerRecord<?, ?> from) {
        Instant limit = Instant.ofEpochMilli(from.timestamp()).plus(MAX_AHEAD);
        return new Sample(time.isAfter(limit) ? limit : time, new BigDecimal(value));
    }
}

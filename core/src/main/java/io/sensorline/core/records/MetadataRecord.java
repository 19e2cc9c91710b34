package io.sensorline.core.records;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import io.sensorline.core.batch.Heartbeat;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value of the metadata topic: what became of one batch.
 *
 * @param part 0, but for further records that carry only more {@code sensors}, when these do not fit in one
 * @param received when a broker stored the batch, by the broker's clock
 * @param causes the rejects, counted by the field at fault
 */
public record MetadataRecord(
        int version,
        String batch,
        int part,
        String gateway,
        String deviceType,
        String firmware,
        String source,
        String sourceTopic,
        String format,
        Instant arrival,
        Instant received,
        int rawSize,
        int compressedSize,
        @Nullable Instant firstTime,
        @Nullable Instant lastTime,
        int parsed,
        int rejected,
        int urgent,
        Map<String, Integer> causes,
        long parseMicros,
        Outcome outcome,
        List<SensorSummary> sensors,
        @Nullable Heartbeat heartbeat) {

    /**
     * Reads a value of the topic.
     *
     * @throws IOException if a router did not write it
     * @throws NewerFormat if the router of a later release did
     */
    public static MetadataRecord read(byte[] value) throws IOException {
        try {
            MetadataRecord record = MetadataReader.read(value);
            NewerFormat.check("a metadata record", record.version(), Json.RECORD_VERSION);
            return record;
        } catch (IOException e) {
            Json.checkVersion("a metadata record", value);
            throw e;
        }
    }

    /** Checks what JSON from a topic may lack. */
    public MetadataRecord {
        Stream.of(batch, gateway, deviceType, firmware, source, format, arrival, received, causes, outcome)
                .forEach(Objects::requireNonNull);
        sensors = List.copyOf(sensors);
        heartbeat = whole(heartbeat);
    }

    /** The heartbeat, unless it lacks what every gateway sends. A batch is not refused for that. */
    public static @Nullable Heartbeat whole(@Nullable Heartbeat heartbeat) {
        boolean whole = heartbeat != null
                && heartbeat.clock() != null
                && heartbeat.sensors() != null
                && heartbeat.sensors().stream().allMatch(chip -> chip != null && chip.sensor() != null);
        return whole ? heartbeat : null;
    }

    /** How a batch fared. */
    public enum Outcome {
        PARSED,
        PARTIAL,
        REJECTED,
        /** No lines: a heartbeat alone. */
        EMPTY;

        public static Outcome of(int parsed, int rejected) {
            if (parsed == 0) {
                return rejected == 0 ? EMPTY : REJECTED;
            }
            return rejected == 0 ? PARSED : PARTIAL;
        }

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One sensor's share of a batch. */
    public record SensorSummary(String sensor, int count, Instant firstTime, Instant lastTime, List<Latest> latest) {
        public SensorSummary {
            requireNonNull(sensor);
            requireNonNull(firstTime);
            requireNonNull(lastTime);
            latest = List.copyOf(latest);
        }
    }

    /**
     * The newest value of one metric.
     *
     * @param value a JSON number, which is written as it is
     */
    public record Latest(
            String metric, Instant time, @JsonRawValue String value) {
        public Latest {
            requireNonNull(metric);
            requireNonNull(time);
            requireNonNull(value);
        }
    }

    /** This record with other sensors. Later parts count nothing, so that sums over the topic stay right. */
    public MetadataRecord asPart(int number, List<SensorSummary> share) {
        boolean first = number == 0;
        return new MetadataRecord(
                version,
                batch,
                number,
                gateway,
                deviceType,
                firmware,
                source,
                sourceTopic,
                format,
                arrival,
                received,
                first ? rawSize : 0,
                first ? compressedSize : 0,
                firstTime,
                lastTime,
                first ? parsed : 0,
                first ? rejected : 0,
                first ? urgent : 0,
                first ? causes : Map.of(),
                first ? parseMicros : 0,
                outcome,
                share,
                first ? heartbeat : null);
    }
}

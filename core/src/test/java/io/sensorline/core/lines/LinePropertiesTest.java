package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.reading.ReadingTable;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.records.ReadingsWriter;
import io.sensorline.core.records.Written;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinePropertiesTest {
    private static final List<String> ZONES =
            List.of("UTC", "Europe/Madrid", "Europe/London", "America/St_Johns", "Australia/Lord_Howe", "Pacific/Apia");
    private static final String[] LETTERS = {"a", "Z", "7", ";", "\"", ",", "ñ", "𝛑", "\\", "@", "sensor ", "= x"};

    static LongStream seeds() {
        return LongStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void readingsSurviveTheTopicAndTheArchive(long seed) throws IOException {
        Random random = new Random(seed);
        ZoneId zone = ZoneId.of(ZONES.get(random.nextInt(ZONES.size())));
        String sensor = name(random);
        List<Reading> readings = Stream.generate(
                        () -> new Reading(sensor, time(random, zone), name(random), value(random)))
                .limit(1000)
                .toList();

        List<byte[]> values = Written.of(readings);
        LineWriter archive = new LineWriter(zone);
        ReadingsReader reader = new ReadingsReader();
        ReadingTable table = new ReadingTable();
        for (byte[] value : values) {
            archive.write(reader.read(value, table), table);
        }

        assertThat(values).hasSizeGreaterThan(1).allMatch(value -> value.length < ReadingsWriter.TARGET_BYTES + 1024);
        assertThat(Read.of(archive.take(), zone, RepeatedHour.settledAs(null)).readings)
                .isEqualTo(readings);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void timesAgreeWithTheJdk(long seed) {
        Random random = new Random(seed);
        ZoneId zone = ZoneId.of(ZONES.get(random.nextInt(ZONES.size())));
        DateTimeFormatter local =
                DateTimeFormatter.ofPattern("dd/MM/uuuu HH:mm").withZone(zone);
        LineWriter writer = new LineWriter(zone);
        for (int i = 0; i < 1000; i++) {
            EventTime time = time(random, zone);
            writer.write(new Reading("A", time, "T", "1"));

            assertThat(new String(writer.take(), UTF_8)).startsWith("sensor A; " + local.format(time.instant()));
            assertThat(Instant.parse(TimeWriter.iso(time))).isEqualTo(time.instant());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aDamagedLineIsOneRejectOrOneReadingThatReadsBack(long seed) {
        Random random = new Random(seed);
        byte[] junk = "0123456789;,.:/-+eETZ\"\t \0ñ".getBytes(UTF_8);
        for (int i = 0; i < 3000; i++) {
            byte[] line = "sensor A87; 07/05/2017 19:18:05.25+02:00; Temperatura; -25.5e1".getBytes(UTF_8);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                line[random.nextInt(line.length)] = junk[random.nextInt(junk.length)];
            }
            Read read = Read.of(
                    Arrays.copyOf(line, line.length - random.nextInt(4) * random.nextInt(12)),
                    Read.MADRID,
                    RepeatedHour.settledAs(null));

            assertThat(read.readings.size() + read.causes.size()).isOne();
            assertThat(Read.of(read.archived(Read.MADRID)).readings).isEqualTo(read.readings);
            read.readings.forEach(reading -> assertThat(
                            Json.readOwn(reading.value(), JsonNode.class).isNumber())
                    .isTrue());
        }
    }

    private static String name(Random random) {
        return random.ints(1 + random.nextInt(5), 0, LETTERS.length)
                .mapToObj(i -> LETTERS[i])
                .collect(Collectors.joining())
                .strip();
    }

    private static String value(Random random) {
        return BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-3, 12))
                .toString();
    }

    /** Half of them within two hours of a change of the clocks. */
    private static EventTime time(Random random, ZoneId zone) {
        long second = random.nextLong(0, 4_000_000_000L);
        ZoneOffsetTransition change = zone.getRules().nextTransition(Instant.ofEpochSecond(second));
        if (change != null && random.nextBoolean()) {
            second = change.toEpochSecond() + random.nextInt(-7200, 7200);
        }
        int precision = random.nextInt(-1, 10);
        if (precision == EventTime.MINUTES || random.nextInt(4) == 0) {
            second -= second % 60;
        }
        int unit = (int) Math.pow(10, 9 - Math.max(0, precision));
        return new EventTime(second, random.nextInt(1_000_000_000) / unit * unit, precision);
    }
}

package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.reading.Limits;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetadataRecordTest {
    private static final String GOOD = Json.text(record(List.of(new MetadataRecord.SensorSummary(
            "A", 1, Instant.EPOCH, Instant.EPOCH, List.of(new MetadataRecord.Latest("T", Instant.EPOCH, "25.50"))))));

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 300, 9000})
    void eachPartIsWhatJacksonWouldWriteAndReadsBack(int count) throws IOException {
        Random random = new Random(count);
        MetadataRecord whole = record(IntStream.range(0, count)
                .mapToObj(n -> new MetadataRecord.SensorSummary(
                        "ñ\"😀" + n,
                        n,
                        time(random),
                        time(random),
                        List.of(new MetadataRecord.Latest("sensors", time(random), "-" + n + ".50e3"))))
                .toList());
        List<byte[]> values = new ArrayList<>();
        write(whole, values::add);

        int next = 0;
        for (int part = 0; part < values.size(); part++) {
            MetadataRecord read = MetadataRecord.read(values.get(part));
            int from = next;
            next += read.sensors().size();
            MetadataRecord expected = whole.asPart(part, whole.sensors().subList(from, next));
            assertThat(read).isEqualTo(expected);
            assertThat(new String(values.get(part), UTF_8)).isEqualTo(Json.text(expected));
        }
        assertThat(next).isEqualTo(count);
        assertThat(values).hasSize(count < 9000 ? 1 : 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whateverIsDoneToARecordItIsReadAsJacksonReadsItOrRefused(int seed) throws IOException {
        Random random = new Random(seed);
        List<Instant> times = List.of(Instant.EPOCH, Instant.EPOCH, time(random));
        Supplier<Instant> time = () -> times.get(random.nextInt(3));
        MetadataRecord whole = record(IntStream.range(0, 6)
                .mapToObj(n -> new MetadataRecord.SensorSummary(
                        "ñ]}" + n,
                        n / 3,
                        time.get(),
                        time.get(),
                        Stream.of("T", "Té", "H")
                                .filter(_ -> random.nextInt(4) > 0)
                                .map(metric -> new MetadataRecord.Latest(metric, time.get(), (n - 2) + ".50"))
                                .toList()))
                .toList());
        String good = Json.text(whole);
        assertThat(MetadataRecord.read(good.getBytes(UTF_8))).isEqualTo(whole);

        List<String> edits = List.of("", " ", ",", "\"", "\\", "]", "}", "\"new\":[1],", "e3", ".");
        for (int round = 0; round < 300; round++) {
            int from = good.indexOf("{\"sensor\"");
            int at = random.nextInt(from, good.indexOf("],\"heartbeat"));
            String edit = edits.get(random.nextInt(edits.size()));
            byte[] value = (good.substring(0, at) + edit + (edit.isEmpty() ? "" : good.substring(at))).getBytes(UTF_8);
            MetadataRecord read = orNull(() -> MetadataRecord.read(value));
            MetadataRecord parsed = orNull(() -> Json.read(value, MetadataRecord.class));
            // Our own reader of times takes more spellings than Jackson's.
            boolean inTime = good.substring(0, at).matches(".*[tT]ime\":\"[^\"]*");
            assertThat(inTime && parsed == null ? null : read)
                    .as(new String(value, UTF_8))
                    .isEqualTo(parsed);
        }
    }

    private static MetadataRecord orNull(Callable<MetadataRecord> reader) {
        try {
            return reader.call();
        } catch (IOException refused) {
            return null;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void theLargestSummariesStillFit() {
        String name = "😀".repeat(Limits.NAME_BYTES / 4);
        Instant time = Instant.ofEpochSecond(0, 1);
        MetadataRecord.Latest latest = new MetadataRecord.Latest(name, time, "1".repeat(Limits.NUMBER_CHARACTERS));
        MetadataRecord.SensorSummary largest = new MetadataRecord.SensorSummary(
                name, 1, time, time, Collections.nCopies(MetadataWriter.LATEST_METRICS, latest));
        List<Integer> sizes = new ArrayList<>();
        write(record(Collections.nCopies(50, largest)), value -> sizes.add(value.length));
        assertThat(sizes).hasSize(4).allMatch(size -> size <= Topic.MAX_RECORD_BYTES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "25.50 | \"<b>\"",
                "\"sensor\":\"A\" | \"sensor\":null",
                "\"latest\":[ | \"latest\":[1,",
                "\"sensors\":[{ | \"sensors\":7,\"x\":[{",
                "\"time\":\"1970 | \"time\":\"soon",
                "\"gateway\" | \"other\""
            })
    void whatNoRouterWroteIsRefused(String good, String bad) {
        assertThatThrownBy(() -> MetadataRecord.read(GOOD.replace(good, bad).getBytes(UTF_8)))
                .isInstanceOf(IOException.class);
    }

    @Test
    void aLaterVersionIsToldFromAForeignRecord() {
        assertThatThrownBy(() -> MetadataRecord.read("{\"sensors\":1,\"version\":2}".getBytes(UTF_8)))
                .isInstanceOf(NewerFormat.class);
    }

    private static Instant time(Random random) {
        int[] nanos = {0, 500_000_000, 1000, 123_456_789};
        return Instant.ofEpochSecond(random.nextBoolean() ? 0 : random.nextInt(), nanos[random.nextInt(4)]);
    }

    private static void write(MetadataRecord whole, Consumer<byte[]> values) {
        MetadataWriter writer = new MetadataWriter(whole, values);
        whole.sensors().forEach(writer::add);
        writer.finish();
    }

    private static MetadataRecord record(List<MetadataRecord.SensorSummary> sensors) {
        String json = """
                {"version":1,"batch":"r-1","gateway":"\\"sensors\\":[","received":"2027-01-01T00:00:00.5Z","causes":{"time":2},
                 "deviceType":"Pi","firmware":"1","source":"http","format":"lines","arrival":"2027-01-01T00:00:00Z",
                 "outcome":"partial","sensors":[],"heartbeat":{"clock":"2027-01-01T00:00:00Z","sensors":[]}}""";
        return Json.readOwn(json, MetadataRecord.class).asPart(0, sensors);
    }
}

package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.Fold;
import io.sensorline.core.time.RepeatedHour;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A reader guesses each line from those before it. That must never change what the line means. */
class NeighboursTest {
    private static final List<List<String>> PARTS = List.of(
            List.of(
                    "sensor A1",
                    "sensor A2",
                    "sensor A1",
                    "SENSOR  A1 ",
                    "ensor A1",
                    "\"sensor A;1\"",
                    "\"sensor A1",
                    "",
                    "sensor " + "x".repeat(80)),
            List.of("; ", ";", " ;\t", ",", "\t"),
            List.of(
                    "07/05/2017 19:18",
                    "07/05/2017 19:18:00",
                    "07/05/2017 19:1",
                    "29/10/2017 02:30",
                    "31/02/2017 19:18",
                    "7 May 2017 19:18"),
            List.of("; ", ";", ","),
            List.of("Temperatura", "T", "Temperatura2", "Presión", "\"T;\"", ""),
            List.of("; ", ";", ";  ", ";;", ","),
            List.of("25", "-0.50", "025", "25.", "25,5", "+1", "1e3", "-", "", "25 ", "25;", "25; 1", "9".repeat(200)));

    static LongStream seeds() {
        return LongStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLineMeansTheSameAloneAsAmongOthers(long seed) {
        Random random = new Random(seed);
        List<String> lines = Stream.generate(() -> line(random)).limit(2000).toList();
        Read alone = new Read();
        RepeatedHour hour = alternating();
        for (String line : lines) {
            new LineReader(Read.MADRID, DateOrder.DMY, hour).read(line.getBytes(UTF_8), alone);
        }

        Read together = Read.of(String.join("\n", lines).getBytes(UTF_8), Read.MADRID, alternating());

        assertThat(together.readings).hasSizeGreaterThan(1000).isEqualTo(alone.readings);
        assertThat(together.causes).hasSizeGreaterThan(100).isEqualTo(alone.causes);
    }

    /** Most parts are one of the first two of their kind, so that lines resemble their neighbours. */
    private static String line(Random random) {
        return PARTS.stream()
                .map(kind ->
                        kind.get(random.nextInt(random.nextInt(7) == 0 ? kind.size() : random.nextInt(4) == 0 ? 2 : 1)))
                .collect(Collectors.joining());
    }

    private static RepeatedHour alternating() {
        AtomicInteger asked = new AtomicInteger();
        return new RepeatedHour() {
            @Override
            public Fold settle(long earlier, long later, int series) {
                return asked.incrementAndGet() % 2 == 0 ? Fold.EARLIER : Fold.LATER;
            }

            @Override
            public void passed(long epochSecond, int series) {
                asked.addAndGet(series);
            }
        };
    }
}

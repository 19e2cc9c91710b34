package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.time.LineOrder;
import io.sensorline.core.time.TimeWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In Madrid on 29 October 2017, 02:00 to 02:59 came twice: from 00:00 UTC, and again from 01:00 UTC. */
class RepeatedHourTest {
    private static final Instant LONG_AFTER = Instant.parse("2020-01-01T00:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01:59 02:00 02:59 02:00 02:50 03:00 | 23:59 00:00 00:59 01:00 01:50 02:00
            01:59 02:58 02:00 02:59 02:01       | 23:59 00:58 01:00 00:59 01:01
            01:30 02:00 02:30 02:00 02:30 03:00 | 23:30 00:00 00:30 01:00 01:30 02:00
            01:00 02:00 02:00 03:00             | 23:00 00:00 01:00 02:00
            01:59 02:00 02:00 02:01             | 23:59 00:00 00:00 00:01
            01:58 02:30 02:29 02:31             | 23:58 00:30 00:29 00:31
            02:10 02:20 03:00                   | 02:00
            00:10 02:20 03:00                   | 22:10 02:00
            """)
    void theOrderOfTheLinesSettlesItOrItIsRejected(String local, String utc) {
        assertThat(times(local, new LineOrder(LONG_AFTER, false, ""))).isEqualTo(utc);

        // The same, when each line is a piece of input of its own.
        List<String> oneByOne = new ArrayList<>();
        String mark = "";
        for (String time : local.split(" ")) {
            LineOrder order = new LineOrder(LONG_AFTER, false, mark);
            oneByOne.add(times(time, order));
            mark = order.mark();
        }
        assertThat(String.join(" ", oneByOne).replaceAll(" +", " ").strip()).isEqualTo(utc);
    }

    @ParameterizedTest
    @CsvSource({"00:30:02,00:30", "00:55:00,00:30", "01:30:02,01:30", "01:50:00,''"})
    void arrivalSettlesALineOnItsOwn(String arrival, String utc) {
        assertThat(times("02:30", new LineOrder(Instant.parse("2017-10-29T" + arrival + "Z"), true, "")))
                .isEqualTo(utc);
    }

    @Test
    void aBacklogGoesByOrderAndLiveInputByArrival() {
        Instant arrival = Instant.parse("2017-10-29T01:15:01Z");
        String mark = Long.toString(Instant.parse("2017-10-29T00:10:00Z").getEpochSecond());

        assertThat(times("02:15", new LineOrder(arrival, false, mark))).isEqualTo("00:15");
        assertThat(times("02:15", new LineOrder(arrival, true, mark))).isEqualTo("01:15");
    }

    private static String times(String local, LineOrder order) {
        String lines = Stream.of(local.split(" "))
                .map(time -> "sensor A; 29/10/2017 " + time + "; T; 1\n")
                .collect(Collectors.joining());
        return Read.of(lines.getBytes(UTF_8), Read.MADRID, order).readings.stream()
                .map(reading -> TimeWriter.iso(reading.time()).substring(11, 16))
                .collect(Collectors.joining(" "));
    }
}

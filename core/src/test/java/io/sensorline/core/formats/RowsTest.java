package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.batch.Context;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.RepeatedHour;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowsTest {
    private static final Options SENSOR = Cases.options("sensor", "A");

    @ParameterizedTest
    @CsvSource({
        "05/01/2024 10:00, 2024-01-05T09:10:00Z, A | 2024-01-05T09:00:00Z",
        "05/01/2024 10:00, 2024-05-01T08:10:00Z, A | 2024-05-01T08:00:00Z",
        "24/01/05 10:00, 2024-01-05T09:10:00Z, A | 2024-01-05T09:00:00Z",
        "05/01/2024 10:00, 2024-07-01T08:10:00Z, rejected time: expected a date that shows whether"
    })
    void aDateThatReadsTwoWaysIsTakenOnlyIfOneOfThemIsNow(String time, Instant now, String result) {
        assertThat(Cases.read(("time,T\n" + time + ",1\n").getBytes(UTF_8), SENSOR, now))
                .startsWith(result);
    }

    @Test
    void aLongTableIsJudgedByItsLastRowUnderItsLastHeader() {
        String table =
                "time,T\n" + "04/01/2024 10:00,1\n".repeat(500) + "H;time\n" + "2;05/01/2024 10:00\n".repeat(500);

        assertThat(Cases.read(table.getBytes(UTF_8), SENSOR, Instant.parse("2024-05-01T08:10:00Z")))
                .startsWith("A | 2024-04-01T08:00:00Z | T | 1")
                .endsWith("A | 2024-05-01T08:00:00Z | H | 2\n");
    }

    @Test
    void aLateDateSettlesTheWholeInput() {
        String table = "time,T\n" + "01/02/2024 10:00,1\n".repeat(1000) + "01/13/2024 10:00,2\n";

        assertThat(Cases.read(table, "sensor", "A"))
                .startsWith("A | 2024-01-02T09:00:00Z")
                .doesNotContain("rejected");
    }

    @Test
    void aReplayOfAPartlyReadRowAddsOnlyTheRest() {
        List<Context> contexts = new ArrayList<>();
        byte[] table = "time,T,H\n2024-01-31 19:18,1,2\n2024-01-31 19:19,3,1 500 lm\n".getBytes(UTF_8);
        Rows.learn(table, Cases.MADRID.with(SENSOR), null, RepeatedHour.settledAs(null), row -> {
            if (row.cause() != null) {
                assertThat(row.readings()).extracting(Reading::value).containsExactly("3");
                contexts.add(row.options()
                        .context("test", false)
                        .withOption(Options.COLUMNS, row.cause().columns().getFirst()));
            }
        });

        assertThat(Cases.read("2024-01-31 19:19,3,1500".getBytes(UTF_8), Options.of(contexts.getFirst()), null))
                .isEqualTo("A | 2024-01-31T18:19:00Z | H | 1500\n");
    }

    @Test
    void aHeaderThatDoesNotDecodeIsKeptForAnotherEncoding() {
        byte[] table = "time;Presión\n2024-01-31 19:18;1\n".getBytes(Charset.forName("windows-1252"));
        List<Context> contexts = new ArrayList<>();
        Rows.learn(table, Cases.MADRID.with(SENSOR), null, RepeatedHour.settledAs(null), row -> {
            assertThat(row.cause().text()).contains("expected UTF-8 text", "\"encoding\"");
            contexts.add(row.options().context("test", false));
        });
        Options corrected = Options.of(contexts.getFirst()).with(Options.ENCODING, "windows-1252");

        assertThat(Cases.read("2024-01-31 19:18;1".getBytes(UTF_8), corrected, null))
                .isEqualTo("A | 2024-01-31T18:18:00Z | Presión | 1\n");
    }

    @Test
    void aTableWhoseSensorsAreCalledSensorIsNoLines() {
        assertThat(Cases.read("sensor,time,T,H\nSensor 1,2024-01-31 19:18,21,40\n")
                        .lines())
                .containsExactly("1 | 2024-01-31T18:18:00Z | T | 21", "1 | 2024-01-31T18:18:00Z | H | 40");
    }

    @Test
    void rowsAboveAHeaderAreNoTitles() {
        assertThat(Cases.read("2024-01-31 19:18,1\ntime,T\n2024-01-31 19:19,2\n", "sensor", "A")
                        .lines())
                .containsExactly(
                        "rejected line: expected a header row that names the columns; set the option \"header\"",
                        "A | 2024-01-31T18:19:00Z | T | 2");
    }

    @ParameterizedTest
    @CsvSource({
        "format,xml",
        "zone,Madrid",
        "date-order,ydm",
        "encoding,ansi?",
        "rename,a",
        "rename,a=b:F-to-X",
        "sensors,A"
    })
    void aBadOptionIsRefusedByName(String key, String value) {
        assertThatThrownBy(() -> Options.NONE.with(key, value)).hasMessageStartingWith(key + ": ");
    }
}

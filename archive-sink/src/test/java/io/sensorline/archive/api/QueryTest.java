package io.sensorline.archive.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.archive.Rig;
import io.sensorline.archive.query.BadQuery;
import io.sensorline.archive.query.Parameters;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
    @TempDir
    Path dir;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = new Rig(dir, "Europe/Madrid");
    }

    @AfterEach
    void stop() throws IOException {
        rig.close();
    }

    @Test
    void readingsKeepTheirDigitsAndAreChosenBySensorMetricAndPeriod() throws Exception {
        rig.append("""
                sensor A'); 07/05/2017 19:18:00.5; Presión; 25.50
                sensor A'); 07/05/2017 19:17; Presión; 12345678901234567890.123456789
                sensor A'); 07/05/2017 19:18; T; 1
                sensor B; 07/05/2017 19:18; Presión; 1e3
                sensor A'); 08/05/2017 00:00; Presión; -0
                """);

        assertThat(query("sensor=A')&metric=PRESIÓN&from=07/05/2017&to=2017-05-08"))
                .isEqualTo("""
                {"zone":"Europe/Madrid","complete":true,"series":[{"sensor":"A')","metric":"Presión","points":[\
                {"time":"2017-05-07T17:17:00Z","value":12345678901234567890.123456789},\
                {"time":"2017-05-07T17:18:00.5Z","value":25.50}]}]}""");
        assertThat(export("from=2017-05-07T19:18:00.2+02:00&to=2017-05-07T17:18:00.6Z"))
                .isEqualTo("sensor A'); 07/05/2017 19:18:00.5; Presión; 25.50\n");
        assertThat(query("metric=Presio\u0301n\u00A0&from=2017-05-07T19:18&step=month"))
                .contains("""
                [{"metric":"Presión","points":[{"time":"2017-04-30T22:00:00Z","min":-0,"mean":341.83333333,"max":1e3,"count":3}]}]""");
        assertThat(query("sensor=C&step=day")).endsWith("\"series\":[]}");
    }

    @ParameterizedTest
    @CsvSource({
        "0.1 0.2, 0.15",
        "-0.1 0.3 -0.2, 0",
        "1.7e308 1.7e308, 1.7E+308",
        "1e-9 3e-9, 0.000000002",
        "0 1e-999, 0"
    })
    void aMeanHasNoNoise(String values, String mean) throws Exception {
        for (String value : values.split(" ")) {
            rig.append("sensor A; 07/05/2017 19:18; T; " + value + "\n");
        }

        assertThat(query("step=day")).contains("\"mean\":" + mean + ",");
    }

    /** The zones change their clocks at midnight, by half an hour, and from an offset that is no quarter of an hour. */
    @ParameterizedTest
    @CsvSource({
        "Europe/Madrid, 2026-10-25",
        "America/Santiago, 2026-09-06",
        "Australia/Lord_Howe, 2026-04-05",
        "Africa/Monrovia, 1972-01-07",
        "Asia/Kathmandu, 1970-01-01"
    })
    void stepsAgreeWithJavasCalendar(String zone, LocalDate change) throws Exception {
        rig = new Rig(dir, zone, 400);
        Random random = new Random(zone.hashCode());
        long middle = change.toEpochDay() * 86_400;
        List<Reading> readings = new ArrayList<>();
        LineWriter lines = new LineWriter(rig.zone);
        for (int i = 1; i <= 1000; i++) {
            long second = middle + random.nextInt(-200_000, 200_000) * (i % 10 == 0 ? 100L : 1);
            readings.add(new Reading("S" + i % 2, new EventTime(second, 0, 0), "T", "" + random.nextInt(-500, 500)));
            lines.write(readings.get(i - 1));
            if (i % 400 == 0 || i == 1000) {
                rig.append(new String(lines.take(), UTF_8));
                rig.lines();
            }
        }
        for (String step : List.of("7m", "1h", "day", "week", "month")) {
            for (String sensor : List.of("", "S1")) {
                Instant from =
                        Instant.ofEpochSecond(middle - random.nextInt(1, sensor.isEmpty() ? 200_000 : 9_000_000));
                Instant to = Instant.ofEpochSecond(middle + random.nextInt(9_000_000));
                Map<Instant, List<Integer>> expected = new TreeMap<>();
                readings.stream()
                        .filter(one -> one.sensor().contains(sensor))
                        .filter(one -> !one.time().instant().isBefore(from)
                                && one.time().instant().isBefore(to))
                        .forEach(one -> expected.computeIfAbsent(
                                        start(one.time().instant(), step), _ -> new ArrayList<>())
                                .add(Integer.valueOf(one.value())));
                String asked =
                        "step=" + step + "&from=" + from + "&to=" + to + (sensor.isEmpty() ? "" : "&sensor=" + sensor);
                assertSteps(asked, expected);
            }
        }
    }

    private void assertSteps(String asked, Map<Instant, List<Integer>> expected) throws Exception {
        JsonNode points = Json.MAPPER.readTree(query(asked)).at("/series/0/points");
        assertThat(points.findValuesAsText("time").stream().map(Instant::parse))
                .as(asked)
                .containsExactlyElementsOf(expected.keySet());
        for (JsonNode point : points) {
            var values = expected.get(Instant.parse(point.get("time").asText())).stream()
                    .mapToInt(Integer::intValue)
                    .summaryStatistics();
            assertThat(List.of(
                            point.get("min").asInt(),
                            point.get("max").asInt(),
                            point.get("count").asInt()))
                    .as(asked)
                    .containsExactly(values.getMin(), values.getMax(), (int) values.getCount());
            assertThat(Math.abs(point.get("mean").asDouble() - values.getAverage()))
                    .isLessThan(1e-8);
        }
    }

    private Instant start(Instant time, String step) {
        LocalDate day = LocalDate.ofInstant(time, rig.zone);
        return switch (step) {
            case "7m" -> time.minusSeconds(Math.floorMod(time.getEpochSecond(), 420));
            case "1h" -> time.truncatedTo(ChronoUnit.HOURS);
            case "day" -> day.atStartOfDay(rig.zone).toInstant();
            case "week" -> day.with(DayOfWeek.MONDAY).atStartOfDay(rig.zone).toInstant();
            default -> day.withDayOfMonth(1).atStartOfDay(rig.zone).toInstant();
        };
    }

    @Test
    void aMonthIsExportedInLocalDays() throws Exception {
        rig.append("""
                sensor A; 30/09/2026 23:59; T; 99
                sensor A; 25/10/2026 00:00; T; 1.50
                sensor A; 25/10/2026 02:30+01:00; T; 2
                sensor A; 25/10/2026 23:59; T; 4.0
                sensor B; 01/10/2026 00:00; T; 7
                sensor A; 01/11/2026 00:00; T; 99
                """);

        assertThat(export("month=2026-10&step=day").lines())
                .containsExactly(
                        "sensor,day,metric,min,mean,max,count",
                        "B,2026-10-01,T,7,7,7,1",
                        "A,2026-10-25,T,1.50,2.5,4.0,3");
        assertThat(export("month=2026-10&step=day&sensor=A&format=csv-es"))
                .isEqualTo("\uFEFFsensor;day;metric;min;mean;max;count\r\nA;25/10/2026;T;1,50;2,5;4,0;3\r\n");
        assertThat(export("from=2026-10-25T01:00&to=2026-10-25T04:00&format=csv-es"))
                .endsWith("value;zone\r\nA;25/10/2026 02:30:00;T;2;UTC+01:00\r\n");
        assertThat(parquet("month=2026-10&step=day", "day, min, mean, max, count"))
                .containsExactly("B 2026-10-01 7.0 7.0 7.0 1", "A 2026-10-25 1.5 2.5 4.0 3");
        assertThat(parquet("sensor=B&step=1h", "typeof(time), epoch(time)"))
                .containsExactly("B TIMESTAMP WITH TIME ZONE 1790805600.0");
        assertThat(parquet("sensor=A&from=2026-10-25&to=2026-10-25T01:00", "epoch(time), metric, value, digits"))
                .containsExactly("A 1792879200.0 T 1.5 1.50");
    }

    @Test
    void namesStayText() throws IOException {
        assertThat(cells(true, "A87", "Señal 2", "007", "1E5", "=1+1", "MAR1", "verdadero", "3-4", "\"a\";b"))
                .containsExactly(
                        "A87",
                        "Señal 2",
                        "=\"007\"",
                        "=\"1E5\"",
                        "=\"=1+1\"",
                        "=\"MAR1\"",
                        "=\"verdadero\"",
                        "=\"3-4\"",
                        "=\"\"\"a\"\";b\"");
        assertThat(cells(true, "1".repeat(256)))
                .containsExactly("=\"" + ("1".repeat(120) + "\"&\"").repeat(2) + "1".repeat(16) + "\"");
        assertThat(cells(false, "007", "a,\"b", "=1+1", "@x", "-x", "+x"))
                .containsExactly("007", "a,\"b", "'=1+1", "'@x", "'-x", "'+x");
    }

    private List<String> cells(boolean spanish, String... names) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Csv csv = new Csv(out, rig.zone, spanish, null);
        Stream.of(names).forEach(name -> csv.write(new Reading(name, new EventTime(0, 0, 0), name, "1")));
        csv.flush();
        return de.siegmar.fastcsv.reader.CsvReader.builder()
                .fieldSeparator(spanish ? ';' : ',')
                .ofCsvRecord(out.toString(UTF_8))
                .stream()
                .skip(1)
                .peek(row -> assertThat(row.getField(2)).isEqualTo(row.getField(0)))
                .map(row -> row.getField(0))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sensors=A                      | expected only sensor, metric
            sensor=                        | sensor: expected a name
            step=1M                        | step: expected hour
            step=0s                        | step: expected hour
            step=day&step=week             | step: expected it once
            month=2027-13                  | month: expected a year and a month
            month=2027-01&to=2027-01-05    | either month
            from=2027-01-02&to=2027-01-02  | from must be before to
            from=2027-02-30                | from: expected a day that month 2
            to=2026-10-25T02:30            | to:
            format=xlsx                    | format: expected lines
            format=lines&step=day          | choose csv
            """)
    void aBadRequestIsToldWhy(String query, String reason) {
        assertThatThrownBy(() -> Export.of(parameters(query), rig.zone))
                .isInstanceOf(BadQuery.class)
                .hasMessageContaining(reason);
    }

    @Test
    void tooLargeAnAnswerIsRefused() throws Exception {
        rig.append(
                "sensor A; 07/05/2017 19:18; T; 1\n".repeat(Answer.MOST_POINTS) + "sensor B; 07/05/2018 19:18; T; 1\n");

        assertThat(query("sensor=A")).contains("\"value\":1");
        assertThatThrownBy(() -> query("metric=T")).hasMessageContaining("more than 50,000 readings");
        assertThatThrownBy(() -> query("step=1m")).hasMessageContaining("more than 50,000 steps");
    }

    @Test
    void aQueryGetsWhatThereIsAndAnExportGetsAllOrNothing() throws Exception {
        rig.append("sensor A; 07/05/2017 19:18; T; 1\n");
        Files.writeString(dir.resolve("a.log.day-2017-05-06.gz"), "not gzip");

        assertThat(query("sensor=A")).contains("\"complete\":false", "\"value\":1");
        assertThatThrownBy(() -> export("sensor=A"))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("2017-05-06.gz");
    }

    private String query(String query) throws Exception {
        Parameters given = new Parameters(parameters(query));
        Step step = given.one("step").map(Step::parse).orElse(null);
        return rig.desk.query(
                (snapshot, complete) -> Json.text(Answer.of(snapshot, complete, Selection.of(given, rig.zone), step)));
    }

    private String export(String query) throws Exception {
        return new String(exported(query), UTF_8);
    }

    private byte[] exported(String query) throws Exception {
        Export export = Export.of(parameters(query), rig.zone);
        return rig.desk.export((snapshot, _) -> {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            export.write(snapshot, snapshot.count(export.selection(), Long.MAX_VALUE), out);
            return out.toByteArray();
        });
    }

    private List<String> parquet(String query, String columns) throws Exception {
        Path file = Files.write(dir.resolve("out.parquet"), exported(query + "&format=parquet"));
        assertThat(rig.home.resolve("work")).isEmptyDirectory();
        List<String> found = new ArrayList<>();
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement();
                ResultSet rows =
                        sql.executeQuery("SELECT concat_ws(' ', sensor, " + columns + ") FROM '" + file + "'")) {
            while (rows.next()) {
                found.add(rows.getString(1));
            }
        }
        return found;
    }

    private static Map<String, List<String>> parameters(String query) {
        return Stream.of(query.split("&"))
                .map(pair -> URLDecoder.decode(pair, UTF_8).split("=", 2))
                .collect(Collectors.groupingBy(
                        pair -> pair[0], Collectors.mapping(pair -> pair[1], Collectors.toList())));
    }
}

package io.sensorline.cli.send;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.cli.console.Progress;
import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Options;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SendingTest {
    private static final String TABLE = "Logger 10942305\ntime,t,rh\n2026-01-01 10:00,1,2\n2026-01-01 10:05,3,4\n";
    private static final Options SHED = Options.NONE.with(Options.SENSOR, "shed");

    private final MemoryLedger gateway = new MemoryLedger();
    private final List<String> said = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aFileThatComesAgainUnderAnyNameGivesOnlyWhatItHasGained() throws IOException {
        send(SHED, file("a.csv", TABLE));
        send(SHED, file("copy.csv", TABLE));
        send(Options.NONE, file("a.csv", TABLE + "2026-01-01 10:05,3,4\n2026-01-01 10:10,x,6\n"));

        assertThat(gateway.values()).containsExactly("1", "2", "3", "4", "3", "4", "6");
        assertThat(gateway.readings).allMatch(reading -> reading.startsWith("shed "));
        assertThat(String.join("\n", said))
                .contains(
                        "nothing new: all of it was sent before, as a.csv",
                        "rows that it has gained",
                        "a.csv:6: value");
    }

    @Test
    void filesOfOneCommandKnowOfEachOther() throws IOException {
        send(SHED, file("a.csv", TABLE), file("b.csv", TABLE + "2026-01-01 10:10,5,6\n"));

        assertThat(gateway.values()).containsExactly("1", "2", "3", "4", "5", "6");
    }

    @Test
    void anotherMonthOrSensorOrGatewayIsToldApart() throws IOException {
        send(SHED, file("a.csv", TABLE));
        send(SHED, file("a.csv", TABLE.replace("2026-01", "2026-02")));
        send(SHED.with(Options.SENSOR, "barn"), file("a.csv", TABLE));
        MemoryLedger other = new MemoryLedger();
        send(List.of(other, gateway), SHED, false, 0, file("a.csv", TABLE + "2026-01-01 10:10,5,6\n"));

        assertThat(gateway.readings).hasSize(14).doesNotHaveDuplicates();
        assertThat(other.readings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ',5,6'  | ''     | 5 6    | false
            ',5,6'  | '0'    | 5 6 60 | true
            ',5,'   | '6'    | 5 6    | false
            ',5'    | '0,6'  | 50 6   | false
            ',5,6'  | ' '    | 5 6    | false
            ''      | ',5,6' | 5 6    | false
            """)
    void aLastRowThatGrowsDoublesNothing(String first, String more, String values, boolean warned) throws IOException {
        send(SHED, file("a.csv", TABLE + "2026-01-01 10:10" + first));
        send(SHED, file("a.csv", TABLE + "2026-01-01 10:10" + first + more + "\n2026-01-01 10:15,7,8\n"));

        assertThat(String.join(" ", gateway.values())).isEqualTo("1 2 3 4 " + values + " 7 8");
        assertThat(said.stream().anyMatch(remark -> remark.startsWith("line 5 was sent before")))
                .isEqualTo(warned);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLineThatALoggerIsWritingWaits() throws IOException {
        Path log = folder.resolve("a.csv");
        try (OutputStream logger = Files.newOutputStream(log)) {
            logger.write((TABLE + "2026-01-01 10:10,5,6").getBytes(UTF_8));
            send(SHED, log);
            logger.write('0');
        }
        send(SHED, log);

        assertThat(gateway.values()).containsExactly("1", "2", "3", "4", "5", "60");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[%s]", "[\n  %s\n]\n"})
    void aJsonArrayMayGainElements(String array) throws IOException {
        String row = "{\"time\":\"2026-01-01T10:00:00Z\",\"t\":%d}";
        send(SHED, file("a.json", array.formatted(row.formatted(1))));
        send(SHED, file("a.json", array.formatted(row.formatted(1))));
        send(SHED, file("a.json", array.formatted(row.formatted(1) + "," + row.formatted(2))));

        assertThat(gateway.values()).containsExactly("1", "2");
        assertThat(said).noneMatch(remark -> remark.startsWith("a.json:"));
    }

    @Test
    void anEditedFileIsRefusedUntilItsUserSaysWhatIsNew() throws IOException {
        send(SHED, file("a.csv", TABLE));
        Path edited = file("b.csv", TABLE.replace(",1,", ",9,").replace("\n", "\r\n") + "2026-01-01 10:10,5,6\r\n");

        assertThatThrownBy(() -> send(SHED, edited))
                .hasMessageContainingAll("in a.csv", "--from-line 5", "Nothing was sent");
        send(List.of(gateway), SHED, false, 5, edited);
        send(List.of(gateway), SHED, false, 5, edited);
        send(SHED, edited);
        assertThat(gateway.values()).containsExactly("1", "2", "3", "4", "5", "6");

        send(List.of(gateway), SHED, true, 0, edited);
        assertThat(gateway.values()).hasSize(12);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInterruptedSendGoesOnWithoutRepeats(boolean again) throws IOException {
        List<String> numbers =
                IntStream.range(0, 7000).mapToObj(Integer::toString).toList();
        Path large = file(
                "a.csv",
                numbers.stream()
                        .map(number -> "2026-01-01 10:00," + number + " ".repeat(1000) + "\r\n")
                        .collect(Collectors.joining("", "time,t\r\n", "")));
        gateway.partsLeft = 2;

        assertThatThrownBy(() -> send(List.of(gateway), SHED, again, 0, large))
                .hasMessageContaining("goes on from there");
        assertThat(gateway.values()).hasSizeLessThan(numbers.size());
        send(List.of(gateway), SHED, again, 0, large);

        assertThat(gateway.values()).isEqualTo(numbers);
    }

    @Test
    void gainedRowsAreReadAsTheEarlierOnesWere() throws IOException {
        String start = "sensor A; 10/29/2017 02:40; t; 1\n";
        send(Options.NONE.with(Options.DATE_ORDER, "mdy"), file("a.log", "sensor A; 10/29/2017 01:50; t; 0\n" + start));
        send(
                Options.NONE,
                file("a.log", "sensor A; 10/29/2017 01:50; t; 0\n" + start + "sensor A; 10/29/2017 02:10; t; 2\n"));

        assertThat(gateway.readings).endsWith("A 2017-10-29T00:40:00Z t 1", "A 2017-10-29T01:10:00Z t 2");
    }

    @Test
    void aLateDateOverrulesWhatTheStartOfTheFileSuggests() throws IOException {
        send(SHED, file("a.csv", "time,t\n" + "01.02.2026 10:00,1\n".repeat(4000) + "01.13.2026 10:00,2\n"));

        assertThat(gateway.readings).hasSize(4001).startsWith("shed 2026-01-02T09:00:00Z t 1");
    }

    @Test
    void aDoubtInTheLastFileStopsTheFirst() {
        assertThatThrownBy(() -> send(SHED, file("a.csv", TABLE), file("b.csv", "time,t\n05/07/2017 12:00,1\n")))
                .hasMessageContainingAll("b.csv", "--date-order", "Nothing was sent");
        assertThat(gateway.readings).isEmpty();
    }

    @Test
    void aDryRunShowsCountsAndExactSums() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), TABLE + "2026-01-01 10:10,0.10,\n", UTF_16);
        Options utf16 = SHED.with(Options.ENCODING, "UTF-16").with(Options.ZONE, "UTC");

        DryRun run = DryRun.of(Input.of(file, utf16, new Progress()), Encodings.afterwards(utf16));

        assertThat(run.result()).hasToString("5 readings, 0 rejected, 1 missing");
        assertThat(run.lines())
                .contains(
                        "times: from 2026-01-01T10:00:00Z to 2026-01-01T10:10:00Z",
                        "shed    t           3  0.10    3  4.10");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private void send(Options options, Path... files) throws IOException {
        send(List.of(gateway), options, false, 0, files);
    }

    private void send(List<Ledger> gateways, Options options, boolean again, long fromLine, Path... files)
            throws IOException {
        Imports imports = new Imports(gateways);
        Planner planner = new Planner(imports, options, again, fromLine);
        List<Plan> plans = new ArrayList<>();
        for (Path file : files) {
            plans.add(planner.plan(Input.of(file, options, new Progress())));
        }
        for (Plan plan : plans) {
            said.addAll(plan.remarks());
            said.addAll(Upload.send(imports, plan).firstRejects());
        }
    }
}

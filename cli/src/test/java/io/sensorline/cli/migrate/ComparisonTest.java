package io.sensorline.cli.migrate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void countsEqualLinesHoweverTheyAreSpelt(int passes) throws IOException {
        Path pi1 = Files.writeString(
                dir.resolve("pi1"),
                line("07/05/2017 19:18", "25").repeat(3) + line("07/05/2017 19:19", "1,5") + "junk\n");
        Path pi2 = Files.writeString(
                dir.resolve("pi2"),
                line("29/10/2017 01:50", "1") + line("29/10/2017 02:40", "2") + line("29/10/2017 02:10", "3")
                        + "other junk");
        Path archive = Files.writeString(
                dir.resolve("archive"),
                line("07/05/2017 19:18", "25").repeat(2) + "sensor A ;7/5/2017 19:19;T;1.5\r\n".repeat(3) + "junk\n"
                        + line("29/10/2017 02:40", "2")
                        + line("01/01/2016 00:00", "9").repeat(2));
        ByteArrayOutputStream readable = new ByteArrayOutputStream();
        ByteArrayOutputStream unreadable = new ByteArrayOutputStream();

        Comparison comparison = new Comparison(List.of(pi1, pi2), archive, ZoneId.of("Europe/Madrid"), _ -> {}, passes);
        comparison.writeMissing(readable, unreadable);

        assertThat(comparison.counts()).isEqualTo(new Comparison.Counts(9, 9, 4, 2, 2));
        assertThat(readable.toString(UTF_8))
                .isEqualTo(line("07/05/2017 19:18", "25")
                        + line("29/10/2017 01:50", "1")
                        + line("29/10/2017 02:10+01:00", "3"));
        assertThat(unreadable.toString(UTF_8)).isEqualTo("other junk\n");
    }

    @Test
    void aClosedDayIsPartOfTheArchive() throws IOException {
        String closed = line("01/01/2027 10:00", "1");
        Path log = Files.writeString(dir.resolve("pi1"), closed + line("02/01/2027 10:00", "2"));
        try (OutputStream day = new GZIPOutputStream(Files.newOutputStream(dir.resolve("archive.day-2027-01-01.gz")))) {
            day.write(closed.getBytes(UTF_8));
        }

        Comparison comparison = new Comparison(List.of(log), dir.resolve("archive"), ZoneOffset.UTC, _ -> {});

        assertThat(comparison.counts()).isEqualTo(new Comparison.Counts(2, 1, 1, 0, 0));
    }

    private static String line(String time, String value) {
        return "sensor A; " + time + "; T; " + value + "\n";
    }
}

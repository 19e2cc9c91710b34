package io.sensorline.cli.bench.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @EnumSource
    void eachSpellingReadsToTheLinesThatAreExpected(Spelling spelling) throws IOException {
        Workload.Cargo cargo = new Workload(new SplittableRandom(1), 7).write(dir.resolve("in"), 9000, spelling);

        LineWriter archive = new LineWriter(ZoneOffset.UTC);
        Rows.learn(
                Files.readAllBytes(cargo.file()),
                Options.NONE.with(Options.SITE_ZONE, "UTC"),
                null,
                RepeatedHour.settledAs(null),
                row -> row.readings().forEach(archive::write));
        byte[] lines = archive.take();

        assertThat(Digest.of(lines, lines.length)).isEqualTo(cargo.digest());
        assertThat(cargo.digest().lines()).isEqualTo(9000);
    }

    @Test
    void theCheckPassesAnotherOrderAndNothingElse() throws IOException {
        Workload.Cargo cargo = new Workload(new SplittableRandom(2), 100).write(dir.resolve("in"), 60_000);
        List<String> lines = Files.readAllLines(cargo.file());
        Collections.shuffle(lines, new Random(2));
        cargo.digest().check(Files.write(dir.resolve("shuffled"), lines), 0);

        String first = lines.getFirst();
        String twin = lines.stream()
                .skip(1)
                .filter(line -> line.length() == first.length())
                .findFirst()
                .orElseThrow();
        for (String wrong : List.of(twin, first.replace('A', 'B'), "", first + "\n" + first)) {
            lines.set(0, wrong);
            Path out = Files.write(dir.resolve("out"), lines);

            assertThatThrownBy(() -> cargo.digest().check(out, 0)).hasMessageContaining("no figure counts");
        }
    }
}

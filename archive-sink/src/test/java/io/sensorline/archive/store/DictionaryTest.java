package io.sensorline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.archive.Rig;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DictionaryTest {
    @Test
    void aNameThatWasForgottenAndHasASecondIdIsStillOneName(@TempDir Path dir) throws Exception {
        String line = "sensor A; 07/05/2017 19:18; T; %d\n";
        String crowd = IntStream.range(0, 25_000)
                .mapToObj(id -> "sensor " + "x".repeat(240) + id + "; 07/05/2017 19:18; U; 0\n")
                .collect(Collectors.joining());
        try (Rig rig = new Rig(dir, "UTC", HistoryStore.RUN_READINGS)) {
            rig.append(line.formatted(2) + crowd + line.formatted(1));
            assertThat(rig.lines()).startsWith(line.formatted(2) + line.formatted(1));

            List<Summary> summaries = new ArrayList<>();
            try (Snapshot snapshot = rig.history.snapshot().orElseThrow()) {
                Selection one = new Selection(List.of("A"), List.of("t"), Instant.MIN, Instant.MAX, rig.zone);
                snapshot.summaries(one, Step.parse("day"), false, summaries::add);
            }
            assertThat(summaries)
                    .containsExactly(new Summary("A", "T", Instant.parse("2017-05-07T00:00:00Z"), "1", "1.5", "2", 2));
        }
        try (Duck duck = Duck.open(dir.resolve("it's; history/history.duckdb"), dir, 128 << 20)) {
            assertThat(duck.count("FROM names WHERE name = 'A'")).isEqualTo(2);
        }
    }
}

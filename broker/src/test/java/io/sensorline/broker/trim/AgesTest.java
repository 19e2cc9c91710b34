package io.sensorline.broker.trim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgesTest {
    private static final Duration KEEP = Duration.ofDays(20);
    private static final long KEEP_HOURS = KEEP.toHours();

    @TempDir
    Path dir;

    @Test
    void noRecordCountsAsOldEarlyOrMoreThanHalfADayLate() {
        Ages ages = Ages.NONE;
        for (long hour = 1; hour <= 5 * KEEP_HOURS; hour++) {
            ages = ages.after(Duration.ofHours(1), Map.of("log", hour), KEEP);

            long trulyOld = Math.max(0, hour - KEEP_HOURS);
            assertThat(ages.olderThan(KEEP, "log")).isBetween(trulyOld - 12, trulyOld);
            assertThat(ages.marks()).hasSizeLessThanOrEqualTo(42);
        }
        assertThat(ages.olderThan(KEEP, "a newer log")).isZero();
    }

    @Test
    void agesOutliveARestart() {
        Ages ages = Ages.NONE.after(Duration.ZERO, Map.of("log", 7L), KEEP).after(KEEP, Map.of("log", 9L), KEEP);
        new AgesFile(dir.resolve("ages.json")).saveIfDue(ages);

        assertThat(new AgesFile(dir.resolve("ages.json")).load().olderThan(KEEP, "log"))
                .isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "{\"now\":12,\"mar"})
    void aDamagedFileMakesAllRecordsNew(String content) throws IOException {
        assertThat(new AgesFile(Files.writeString(dir.resolve("ages.json"), content)).load())
                .isEqualTo(Ages.NONE);
    }
}

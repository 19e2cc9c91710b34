package io.sensorline.archive.daily;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.archive.file.ArchiveFile;
import io.sensorline.archive.file.DiskFolder;
import io.sensorline.core.archive.ArchiveFiles;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyFilesTest {
    private static final ZoneId ZONE = ZoneId.of("Europe/Madrid");

    @TempDir
    Path dir;

    private Path archive;
    private Instant now = Instant.parse("2027-01-01T22:59:00Z");
    private long millis;
    private DailyFiles days;
    private ArchiveFile file;

    /** The archive starts as one file, with a journal, as it is without the setting. */
    @BeforeEach
    void archiveOneLine() throws IOException {
        archive = dir.resolve("a.log");
        start(false);
        append("one\n");
        start(true);
    }

    @Test
    void theFileIsClosedAtLocalMidnightAndCompressed() throws IOException {
        append("two\n");
        now = now.plusSeconds(60);
        append("three\n");
        now = now.plus(Duration.ofDays(3));
        start(true);
        append("four\n");
        compress();

        assertThat(contents())
                .containsExactly(
                        "a.log.day-2027-01-01.gz: one\ntwo\n", "a.log.day-2027-01-02.gz: three\n", "a.log: four\n");
        assertThat(days.draft()).doesNotExist();
    }

    @Test
    void aClockThatIsSetBackOverwritesNoDay() throws IOException {
        for (int shift : new int[] {1, -1, 1}) {
            now = now.plus(Duration.ofDays(shift));
            append("shifted\n");
            compress();
        }

        assertThat(contents())
                .containsExactly(
                        "a.log.day-2027-01-01.gz: one\n",
                        "a.log.day-2027-01-01_2.gz: shifted\n",
                        "a.log.day-2027-01-02.gz: shifted\n",
                        "a.log: shifted\n");
    }

    @Test
    void compressingIsFinishedWhereverItWasInterrupted() throws IOException {
        Path day = closeADay();
        Files.writeString(days.draft(), "half of a draft that is longer than the whole one will be");
        compress();
        Files.writeString(day, "one\n");
        assertThat(contents()).containsExactly("a.log.day-2027-01-01: one\n", "a.log: two\n");

        compress();

        assertThat(contents()).containsExactly("a.log.day-2027-01-01.gz: one\n", "a.log: two\n");
    }

    @Test
    void aDayThatIsHalfUnpackedByHandReplacesNothing() throws IOException {
        Path day = closeADay();
        compress();
        Files.writeString(day, "on");

        assertThatThrownBy(this::compress).hasMessageContaining("remove one of them");
        Files.delete(day);
        assertThat(contents()).containsExactly("a.log.day-2027-01-01.gz: one\n", "a.log: two\n");
    }

    @Test
    void anArchiveThatStartsOverLeavesItsDaysBehindEvenWithTheSettingOff() throws IOException {
        closeADay();
        compress();
        start(false);

        file.keepAside("has no journal");

        assertThat(contents()).isEmpty();
        assertThat(dir.resolve("a.log.day-2027-01-01.gz.aside-1")).isNotEmptyFile();
    }

    private Path closeADay() throws IOException {
        now = now.plusSeconds(60);
        append("two\n");
        return dir.resolve("a.log.day-2027-01-01");
    }

    private void start(boolean daily) {
        InstantSource clock = () -> now;
        days = new DailyFiles(archive, daily, clock.withZone(ZONE));
        file = new ArchiveFile(new DiskFolder(dir), "a.log", days);
    }

    private void append(String lines) throws IOException {
        file.append(lines.getBytes(UTF_8), Bookmark.NONE);
        Files.setLastModifiedTime(archive, FileTime.from(now));
    }

    private void compress() throws IOException {
        Compressor compressor = new Compressor(days, file, () -> millis);
        millis += 10_000;
        for (int steps = 0; compressor.step() > 0; steps++) {
            assertThat(steps).isLessThan(10);
        }
    }

    private List<String> contents() throws IOException {
        List<String> contents = new ArrayList<>();
        for (ArchiveFiles.Part part : ArchiveFiles.list(archive)) {
            try (InputStream in = part.open()) {
                contents.add(part.path().getFileName() + ": " + new String(in.readAllBytes(), UTF_8));
            }
        }
        return contents;
    }
}

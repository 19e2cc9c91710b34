package io.sensorline.archive.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveFileTest {
    @TempDir
    Path dir;

    private Path file;

    @BeforeEach
    void archiveOneLine() throws IOException {
        file = dir.resolve("a.log");
        open().append(bytes("one\n"), at(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "t", "two\n", "two\nthree", "two\nthree\n", "tw\0\0\0\0", "\0\0\0\0three\n"})
    void anAppendIsFinishedWhereverItWasInterrupted(String written) throws IOException {
        interrupt("two\nthree\n", written);

        assertThat(open().bookmark()).isEqualTo(at(3));
        assertThat(open().bookmark()).isEqualTo(at(3));
        assertThat(Files.readString(file)).isEqualTo("one\ntwo\nthree\n");
    }

    @Test
    void aTornJournalEntryCountsForNothing() throws IOException {
        interrupt("two\nthree\n", "");
        Path entry = dir.resolve(".a.log.journal-0");
        Files.write(entry, Arrays.copyOf(Files.readAllBytes(entry), (int) Files.size(entry) - 3));

        assertThat(open().bookmark()).isEqualTo(at(1));
        assertThat(Files.readString(file)).isEqualTo("one\n");
    }

    @Test
    void foreignBytesInsideAnInterruptedAppendAreKeptAside() throws IOException {
        interrupt("two\nthree\n", "two\nthmy note\n");

        assertThat(open().bookmark()).isEqualTo(at(3));
        assertThat(Files.readString(dir.resolve("a.log.aside-1"))).isEqualTo("one\ntwo\nthmy note\n");
        assertThat(Files.readString(file)).isEqualTo("three\n");
    }

    @Test
    void anInterruptedAppendIsMadeAgainIfTheFileHasGone() throws IOException {
        interrupt("two\nthree\n", "tw");
        Files.delete(file);

        open().bookmark();

        assertThat(Files.readString(file)).isEqualTo("two\nthree\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theUserMayMoveDeleteOrAddToTheFile(boolean whileRunning) throws IOException {
        ArchiveFile running = open();
        running.bookmark();
        Files.writeString(file, "my note", StandardOpenOption.APPEND);
        (whileRunning ? running : open()).append(bytes("two\n"), at(2));
        Files.move(file, dir.resolve("moved"));
        (whileRunning ? running : open()).append(bytes("three\n"), at(3));
        assertThat(Files.readString(file)).isEqualTo("three\n");
        Files.delete(file);
        (whileRunning ? running : open()).append(bytes("four\n"), at(4));

        assertThat(Files.readString(dir.resolve("moved"))).isEqualTo("one\nmy note\ntwo\n");
        assertThat(Files.readString(file)).isEqualTo("four\n");
    }

    /** Leaves the disk as a crash would, after the append was recorded and part of it written. */
    private void interrupt(String lines, String written) throws IOException {
        Journal journal = new Journal(new DiskFolder(dir), "a.log");
        journal.latest();
        journal.record(new Append(at(3), Files.size(file), bytes(lines), false));
        Files.writeString(file, written, StandardOpenOption.APPEND);
    }

    private ArchiveFile open() {
        return new ArchiveFile(new DiskFolder(dir), "a.log");
    }

    private static Bookmark at(long offset) {
        return new Bookmark("topic", Map.of(0, offset), Map.of());
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}

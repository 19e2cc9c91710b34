package io.sensorline.gateway.tail;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.gateway.Spooled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewritingTest extends Following {
    @Test
    void aLineIsNotReadUntilItEnds() throws IOException {
        append(log, "sensor A; 07/05/2017 19:18; Temperatura; 2");
        start();
        followAfter(10 * Followed.LINGER_MILLIS);
        assertThat(follower.left()).isEqualTo(new Follower.Left(0, 42));
        restart();
        append(log, "5\n");
        assertThat(follower.left().unreadBytes()).isPositive();
        follow();

        assertThat(shipped()).isEqualTo(lines(25, 25));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anotherFileWithTheSameFirstLineIsReadWhole(boolean sameInode) throws IOException {
        append(log, lines(1, 10));
        start();
        stop();
        if (!sameInode) {
            Files.move(log, dir.resolve("elsewhere"));
        }
        Files.writeString(log, lines(1, 1) + lines(21, 40));
        start();

        assertThat(shipped()).isEqualTo(lines(1, 10) + lines(1, 1) + lines(21, 40));
    }

    @ParameterizedTest
    @ValueSource(ints = {23, 30, 60})
    void aTruncatedFileIsReadAnewHoweverFarItHasRegrown(int last) throws IOException {
        append(log, lines(11, 20));
        start();
        Files.writeString(log, lines(21, last));
        Files.setLastModifiedTime(log, FileTime.fromMillis(1));
        follow();
        restart();

        assertThat(shipped()).isEqualTo(lines(11, last));
    }

    @Test
    void nulsBeforeTheTextAreNotALine() throws IOException {
        append(log, lines(1, 10));
        start();
        Files.writeString(log, "\0".repeat(2_000_000) + lines(11, 20));
        follow();

        assertThat(pieces).allMatch(piece -> piece.context().fragment() == null);
        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 50})
    void aFileThatLostItsEndInAPowerCutRepeatsNothing(int kept) throws IOException {
        append(log, lines(1, 100));
        start();
        stop();
        Files.writeString(log, lines(1, kept));
        start();
        append(log, lines(101, 300));
        follow();

        assertThat(shipped()).isEqualTo(lines(1, 300));
    }

    @ParameterizedTest
    @ValueSource(strings = {"in place", "by rename", "after moving the old one"})
    void aLineAddedInAnEditorIsTheOnlyNewOne(String saved) throws IOException {
        append(log, lines(1, 100));
        start();
        if (saved.equals("by rename")) {
            Files.move(Files.writeString(dir.resolve("next"), lines(1, 101)), log, StandardCopyOption.ATOMIC_MOVE);
        } else {
            if (saved.equals("after moving the old one")) {
                Files.move(log, sibling("~"));
            }
            Files.writeString(log, "");
            follow();
            append(log, lines(1, 50));
            follow();
            append(log, lines(51, 101));
        }
        follow();
        restart();

        assertThat(shipped()).isEqualTo(lines(1, 101));
    }

    @Test
    void aCopyOfTheWholeFolderGoesOnWhereTheOriginalStopped() throws IOException {
        append(log, lines(1, 10));
        start();
        stop();
        Path original = Files.move(log.getParent(), dir.resolve("original"));
        start();
        Files.copy(
                original.resolve("f.log"),
                Files.createDirectory(log.getParent()).resolve("f.log"));
        append(log, lines(11, 20));
        follow();

        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @ParameterizedTest
    @ValueSource(ints = {640 * 1024, 3_000_000})
    void aHugeLineCostsOnlyItselfAndKeepsEveryByte(int length) throws IOException {
        append(log, lines(1, 50) + "x".repeat(length) + "\n" + lines(51, 75));
        start();
        restart();

        String all = pieces.stream().map(Spooled::text).collect(Collectors.joining());
        assertThat(shipped().replaceAll("x+\n", "")).isEqualTo(lines(1, 75));
        assertThat(all.chars().filter(c -> c == 'x').count()).isEqualTo(length);
    }

    @Test
    void aFolderThatDoesNotExistYetIsPickedUp() throws IOException {
        Files.delete(log.getParent());
        start();
        Files.createDirectory(log.getParent());
        append(log, lines(1, 3));
        follow();

        assertThat(shipped()).isEqualTo(lines(1, 3));
    }
}

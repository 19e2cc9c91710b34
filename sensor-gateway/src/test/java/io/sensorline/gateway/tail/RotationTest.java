package io.sensorline.gateway.tail;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Context;
import io.sensorline.gateway.Spooled;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RotationTest extends Following {
    @Test
    void aRenamedFileIsReadWhileItsWriterStillHoldsIt() throws IOException {
        append(log, lines(1, 10));
        start();
        Files.move(log, sibling(".1"));
        follow();
        append(sibling(".1"), lines(11, 15));
        append(log, lines(16, 20));
        follow();
        restart();

        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rotationsWhileStoppedAreCaughtUpWith(boolean twice) throws IOException {
        append(log, lines(1, 10));
        start();
        stop();
        append(log, lines(11, 15));
        Files.move(log, sibling(twice ? ".2" : ".1"));
        append(twice ? sibling(".1") : log, lines(16, 18));
        append(log, lines(19, 20));
        start();
        restart();

        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"unseen", "seen", "stopped"})
    void copyThenTruncateLosesAndRepeatsNothing(String copy) throws IOException {
        append(log, lines(1, 10));
        start();
        append(log, lines(11, 15));
        Files.copy(log, sibling("-20270102"));
        if (copy.equals("seen")) {
            follow();
        } else if (copy.equals("stopped")) {
            stop();
        }
        Files.writeString(log, lines(16, 20));
        if (copy.equals("stopped")) {
            start();
        }
        follow();
        restart();

        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @Test
    void copiesAndOldRotationsAreNotNewReadings() throws IOException {
        append(sibling(".7"), lines(100, 110));
        append(log, lines(1, 10));
        start();
        Files.copy(log, sibling(".bak"));
        Files.copy(log, sibling(".20270102"));
        append(log, lines(11, 20));
        follow();
        Files.delete(log);
        followAfter(2 * Followed.LINGER_MILLIS);
        restart();

        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @Test
    void aFileThatIsMovedAwayOrDeletedIsReadToItsEnd() throws IOException {
        append(log, lines(1, 10));
        start();
        append(log, lines(11, 20));
        Files.delete(log);
        follow();

        assertThat(shipped()).isEqualTo(lines(1, 20));
    }

    @Test
    void aMarkAndASplitLineEndLeaveCleanFieldsAcrossARotation() throws IOException {
        append(log, "\uFEFF" + lines(1, 1).replace('\n', '\r'));
        start();
        append(log, "\n" + lines(2, 2).replace("\n", "\r\n"));
        Files.move(log, sibling(".1"));
        append(log, "\uFEFF" + lines(3, 4).replace("\n", "\r\n"));
        follow();

        assertThat(shipped()).isEqualTo(lines(1, 4));
    }

    @Test
    void halfALineInARotatedFileIsKeptAndNeverReadAsAValue() throws IOException {
        append(log, lines(1, 2) + "sensor A; 07/05/2017 19:18; Temperatura; 2");
        start();
        Files.move(log, sibling(".1"));
        follow();
        followAfter(Followed.LINGER_MILLIS + 1);

        assertThat(shipped()).isEqualTo(lines(1, 2));
        assertThat(pieces.get(1).context().fragment()).isEqualTo(Context.Fragment.UNFINISHED);
        assertThat(Spooled.text(pieces.get(1))).endsWith("Temperatura; 2");
    }

    @Test
    void severalFilesAndGlobsAreEachReadOnceThoughTheirLinesAreEqual() throws IOException {
        patterns = List.of("logs/f.log", "logs/*.log", "later/*.txt");
        append(log, lines(1, 1));
        append(log.resolveSibling("g.log"), lines(1, 1));
        start();
        append(Files.createDirectory(dir.resolve("later")).resolve("2027-01-02.txt"), lines(2, 3));
        follow();
        restart();

        assertThat(shipped()).isEqualTo(lines(1, 1) + lines(1, 3));
    }
}

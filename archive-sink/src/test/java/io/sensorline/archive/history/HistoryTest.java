package io.sensorline.archive.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.archive.Rig;
import io.sensorline.core.archive.ArchiveFiles;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private static final String ZONE = "Europe/Madrid";

    @TempDir
    Path dir;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = new Rig(dir, ZONE);
    }

    @AfterEach
    void stop() throws IOException {
        rig.close();
    }

    @Test
    void anArchiveFromBeforeSensorlineShowsUp() throws Exception {
        rig.append("\uFEFFsensor A62; 07/05/2017 20:00; Humedad ; 100\r\nmy note\r\n"
                + "sensor A1; 29/10/2017 01:50; T; 1\nsensor A1; 29/10/2017 02:40; T; 2\nsensor A1; 29/10/2017 02:10; T; 3\n"
                + "sensor A14; 07/05/2017 12:34:10.250; Luminosidad ;34,50");

        assertThat(rig.lines()).isEqualTo("""
                sensor A14; 07/05/2017 12:34:10.250; Luminosidad; 34.50
                sensor A62; 07/05/2017 20:00; Humedad; 100
                sensor A1; 29/10/2017 01:50; T; 1
                sensor A1; 29/10/2017 02:40+02:00; T; 2
                sensor A1; 29/10/2017 02:10+01:00; T; 3
                """);
        assertThat(rig.metric("readings")).isEqualTo(5);
        assertThat(rig.metric("unreadable.lines")).isEqualTo(1);
    }

    /** Each life has one step more, so one ends in each: reading, and amid writing a full run or the rest. */
    @Test
    void anArchiveOfManyChunksIsReadOnceWhereverItIsInterrupted() throws Exception {
        String lines = lines(0, 180_000);
        rig.append(lines);
        Set<Double> seen = new HashSet<>();
        for (int steps = 3; rig.metric("readings") < 180_000; steps++) {
            rig.close();
            rig = new Rig(dir, ZONE, 100_000);
            rig.history.catchUp(History.Need.EXPORT);
            IntStream.range(0, steps).forEach(_ -> rig.history.step());
            seen.add(rig.metric("readings"));
        }
        restart(ZONE);

        assertThat(seen).hasSize(3);
        assertThat(rig.lines().equals(lines)).isTrue();
        assertThat(rig.metric("rebuilds")).isZero();
    }

    @Test
    void halfAnAppendIsNoReading() throws Exception {
        rig.append(lines(0, 1) + "sensor A; 07/05/2017 19:18; T; 2");
        rig.settled = false;
        assertThat(rig.lines()).isEqualTo(lines(0, 1));

        rig.append("5\n");
        rig.settled = true;

        assertThat(rig.lines()).isEqualTo(lines(0, 1) + lines(25, 26));
        assertThat(rig.metric("rebuilds")).isZero();
    }

    @Test
    void aLastLineThatIsCarriedOnByHandIsReadAgain() throws Exception {
        rig.append("sensor A; 07/05/2017 19:18; T; 2");
        assertThat(rig.lines()).isEqualTo(lines(2, 3));
        rig.append("5");
        assertThat(rig.lines()).isEqualTo(lines(25, 26));
        rig.append("\n" + lines(7, 8));

        assertThat(rig.lines()).isEqualTo(lines(25, 26) + lines(7, 8));
        assertThat(rig.metric("rebuilds")).isEqualTo(1);
    }

    @Test
    void theAuditFindsAnEditThatHidesBehindAnAppendAndLeavesAQuietFileAlone() throws Exception {
        rig.append(lines(100, 400));
        rig.lines();
        String edited = lines(999, 1000) + lines(101, 401);
        FileTime modified = Files.getLastModifiedTime(Files.writeString(rig.archive, edited));
        rig.lines();
        rig.millis += 61_000;
        assertThat(rig.lines()).isEqualTo(edited);

        // Only reading the file again could tell.
        Files.setLastModifiedTime(Files.writeString(rig.archive, lines(500, 801)), modified);
        rig.millis += 61_000;

        assertThat(rig.lines()).isEqualTo(edited);
    }

    @Test
    void historyEqualsTheArchiveWhateverIsDoneToItsFiles() throws Exception {
        Random random = new Random(6);
        Path spare = dir.resolve("spare");
        int next = 100;
        for (int turn = 0; turn < 40; turn++) {
            rig.append(lines(next, next += random.nextInt(4)));
            String held = Files.readString(rig.archive);
            List<ArchiveFiles.Part> days = ArchiveFiles.days(rig.archive);
            switch (random.nextInt(9)) {
                case 0 -> Files.move(rig.archive, spare, StandardCopyOption.REPLACE_EXISTING);
                case 1 -> Files.writeString(rig.archive, held.substring(held.indexOf('\n') + 1));
                case 2 ->
                    Files.move(
                            Files.writeString(spare, held.replace("A;", "B;")),
                            rig.archive,
                            StandardCopyOption.ATOMIC_MOVE);
                case 3, 4 -> Files.move(rig.archive, day(turn));
                case 5 -> {
                    if (!days.isEmpty()) {
                        Files.delete(days.getFirst().path());
                    }
                }
                case 6 -> restart(ZONE);
                default -> {}
            }
            List<String> expected = new ArrayList<>();
            for (ArchiveFiles.Part part : ArchiveFiles.list(rig.archive)) {
                expected.addAll(Files.readAllLines(part.path()));
            }
            assertThat(rig.lines().lines()).as("turn " + turn).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void anEditInPlaceWhileStoppedIsNoticed() throws Exception {
        rig.append(lines(100, 400));
        rig.lines();
        restart(ZONE);
        Files.writeString(rig.archive, lines(999, 1000) + lines(101, 401));

        assertThat(rig.lines()).isEqualTo(Files.readString(rig.archive));
    }

    @Test
    void aDayThatIsClosedAndCompressedIsNotReadAgain() throws Exception {
        rig.append(lines(0, 5));
        rig.lines();
        rig.append(lines(5, 7));
        Files.move(rig.archive, day(0));
        rig.append(lines(7, 9));
        assertThat(rig.lines()).isEqualTo(lines(0, 9));

        compress(day(0));
        assertThat(rig.lines()).isEqualTo(lines(0, 9));
        Files.delete(day(0));

        assertThat(rig.lines()).isEqualTo(lines(0, 9));
        assertThat(rig.metric("rebuilds")).isZero();
    }

    @Test
    void aDamagedDayIsNamedAndHoldsNoOtherFileUp() throws Exception {
        Path compressed = compress(Files.writeString(day(0), lines(0, 5)));
        Files.delete(day(0));
        byte[] whole = Files.readAllBytes(compressed);
        Files.write(compressed, Arrays.copyOf(whole, whole.length / 2));
        rig.append(lines(5, 7));

        assertThatThrownBy(rig::lines).isInstanceOf(Holdup.class).hasMessageContaining(compressed.toString());
        assertThat(rig.metric("readings")).isEqualTo(2);
        Files.write(compressed, whole);
        assertThat(rig.lines()).contains(lines(0, 5), lines(5, 7)).hasLineCount(7);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 12_300})
    void aDamagedStoreIsMadeAgain(int from) throws Exception {
        rig.append(lines(0, 10));
        rig.lines();
        restart(ZONE);
        byte[] bytes = Files.readAllBytes(store());
        Arrays.fill(bytes, from, bytes.length, (byte) 7);
        Files.write(store(), bytes);

        assertThat(rig.lines()).isEqualTo(lines(0, 10));
        assertThat(rig.metric("rebuilds")).isEqualTo(1);
    }

    @Test
    void aStoreOfAnotherZoneOrVersionIsMadeAgain() throws Exception {
        rig.append(lines(0, 10));
        rig.lines();
        restart("Asia/Tokyo");
        assertThat(rig.lines()).isEqualTo(lines(0, 10));

        restart("Asia/Tokyo");
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement()) {
            sql.execute(
                    "ATTACH '" + store().toString().replace("'", "''")
                            + "' AS s; UPDATE s.format SET format = replace(format, 'version 2', 'version 1'); DELETE FROM s.settled");
        }

        assertThat(rig.lines()).isEqualTo(lines(0, 10));
    }

    @Test
    void aSinkThatKeepsDyingLosesItsStoreAndThenLeavesDuckDbAlone() throws Exception {
        rig.append(lines(0, 2));
        rig.lines();
        Path deaths = rig.home.resolve("early-deaths");
        assertThat(deaths).hasSize(1);
        restart(ZONE);
        assertThat(deaths).doesNotExist();

        Files.write(deaths, new byte[3]);
        assertThat(rig.lines()).isEqualTo(lines(0, 2));
        assertThat(rig.metric("rebuilds")).isEqualTo(1);
        restart(ZONE);
        Files.write(deaths, new byte[5]);
        rig.millis += 10_000;

        assertThatThrownBy(rig::run).hasMessageContaining("starts only for an export");
        assertThat(rig.lines()).isEqualTo(lines(0, 2));
    }

    @Test
    void historyWaitsOutTheStartAndABurst() throws Exception {
        rig.append(lines(0, 2));
        rig.run();
        rig.millis += 10_000;
        rig.appendedBytes += 100_000_000;
        rig.run();
        assertThat(rig.home).doesNotExist();
        assertThat(rig.metric("lag.seconds")).isEqualTo(10);

        rig.millis += 2000;
        rig.appendedBytes += 2000;
        rig.run();

        assertThat(rig.metric("readings")).isEqualTo(2);
        assertThat(rig.metric("lag.seconds")).isZero();
    }

    @Test
    void aFolderThatCannotBeMadeIsOnlyAHoldup() throws Exception {
        Files.writeString(rig.home, "in the way");
        rig.append(lines(0, 2));

        assertThatThrownBy(rig::lines).isInstanceOf(Holdup.class);
        Files.delete(rig.home);
        assertThat(rig.lines()).isEqualTo(lines(0, 2));
    }

    private void restart(String zone) throws IOException {
        rig.close();
        rig = new Rig(dir, zone);
    }

    private Path store() {
        return rig.home.resolve("history.duckdb");
    }

    private Path day(int number) {
        return dir.resolve("a.log.day-" + LocalDate.of(2027, 1, 1).plusDays(number));
    }

    private static Path compress(Path day) throws IOException {
        Path compressed = Path.of(day + ".gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(compressed))) {
            Files.copy(day, out);
        }
        return compressed;
    }

    /** They all have one time, so only the archive's order sorts them. */
    private static String lines(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(value -> "sensor A; 07/05/2017 19:18; T; " + value + "\n")
                .collect(Collectors.joining());
    }
}

package io.sensorline.gateway.spool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.gateway.Spooled;
import io.sensorline.service.sqlite.Database;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static final int PIECES = 2000;
    private static final Context CONTEXT = Context.lines("http", ZoneOffset.UTC);

    @TempDir
    Path dir;

    private Path file;

    @BeforeEach
    void fill() throws IOException {
        file = dir.resolve("spool.db");
        try (Spool spool = new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE)) {
            spool.accept(
                    IntStream.range(0, PIECES).mapToObj(DamageTest::piece).toList(),
                    List.of(new Memo(Memo.Kind.CURSOR, "a", "b")));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,100,2000", "0,4096,2000", "81920,4096,1950", "81920,20000,1800"})
    void aDamagedSpoolIsKeptAsideAndWhatCanBeReadIsSaved(int offset, int length, int saved) throws IOException {
        byte[] junk = new byte[length];
        new Random(1).nextBytes(junk);
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            out.write(ByteBuffer.wrap(junk), offset);
        }

        try (Spool spool = new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE)) {
            assertThat(lines(spool))
                    .doesNotHaveDuplicates()
                    .hasSizeGreaterThanOrEqualTo(saved)
                    .contains("line 0", "line 1999");
            assertThat(spool.memo(Memo.Kind.CURSOR, "a")).contains("b");
            spool.accept(List.of(piece(0)), List.of());
        }
        new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE).close();

        assertThat(dir.resolve("spool.db.damaged-1")).isNotEmptyFile();
        assertThat(dir.resolve("spool.db.damaged-2")).doesNotExist();
    }

    @Test
    void aSpoolOfJunkStillLetsTheGatewayStart() throws IOException {
        Files.writeString(file, "not a database ".repeat(1000));

        try (Spool spool = new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE)) {
            spool.accept(List.of(piece(7)), List.of());

            assertThat(lines(spool)).containsExactly("line 7");
        }
        assertThat(dir.resolve("spool.db.damaged-1")).content().startsWith("not a database");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bytes = x'00ff'", "context = '{\"sour'", "size = 999999999"})
    void aDamagedPieceLeavesAloneAndHoldsUpNoOther(String damage) throws IOException {
        Database database = Spool.open(file);
        database.update("UPDATE ordinary_piece SET " + damage + " WHERE id = 1000");

        try (Spool spool = new Spool(database, 1 << 30, () -> Long.MAX_VALUE)) {
            assertThat(Spooled.take(spool, Lane.ORDINARY))
                    .extracting(Piece::lines)
                    .containsOnlyOnce(1)
                    .satisfies(counts -> assertThat(
                                    counts.stream().mapToInt(Integer::intValue).sum())
                            .isEqualTo(PIECES));
        }
    }

    @Test
    void aSpoolOfALaterReleaseIsLeftAlone() throws IOException {
        try (Database database = Spool.open(file)) {
            database.update("PRAGMA user_version = 99");
        }

        assertThatThrownBy(() -> Spool.open(file)).isInstanceOf(NewerFormat.class);
        assertThat(dir.resolve("spool.db.damaged-1")).doesNotExist();
    }

    private static List<String> lines(Spool spool) {
        return Spooled.take(spool, Lane.ORDINARY).stream()
                .flatMap(piece -> Spooled.text(piece).lines())
                .toList();
    }

    private static Piece piece(int number) {
        byte[] line = ("line " + number + "\n").getBytes(UTF_8);
        return new Piece(Lane.ORDINARY, CONTEXT, Instant.EPOCH, 1, 1, line.length, Compression.compress(line));
    }
}

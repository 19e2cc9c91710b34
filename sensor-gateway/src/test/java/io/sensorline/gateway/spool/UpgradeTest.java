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
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeTest {
    /** As release 0.1.0 wrote them. */
    private static final String SCHEMA = """
            CREATE TABLE express_piece (id INTEGER PRIMARY KEY, context TEXT, arrival INT, lines INT, size INT, bytes BLOB);
            CREATE TABLE ordinary_piece (id INTEGER PRIMARY KEY, context TEXT, arrival INT, lines INT, size INT, bytes BLOB);
            CREATE TABLE batch (id INTEGER PRIMARY KEY, name TEXT, lane TEXT, partition INT, envelope TEXT, lines INT, bytes BLOB);
            CREATE TABLE cursor (id INTEGER PRIMARY KEY, key TEXT UNIQUE, value TEXT);
            CREATE TABLE request (id INTEGER PRIMARY KEY, key TEXT UNIQUE, value TEXT)
            """;

    private static final String CONTEXT =
            "{\"source\":\"i2c\",\"format\":\"lines\",\"zone\":\"Z\",\"dateOrder\":\"dmy\",\"urgent\":false}";

    @Test
    void aSpoolOfVersion1OpensWhole(@TempDir Path dir) throws IOException {
        Path file = dir.resolve("spool.db");
        byte[] line = Compression.compress("a\n".getBytes(UTF_8));
        try (Database old = new Database(file.toString(), List.of(SCHEMA))) {
            old.update("INSERT INTO ordinary_piece VALUES (NULL, ?, 9000, 1, 2, ?)", CONTEXT, line);
            old.update(
                    "INSERT INTO batch VALUES (NULL, 'run-1', 'express', 2, ?, 1, ?)",
                    "{\"arrival\":\"1970-01-01T00:00:05.250Z\"}",
                    line);
            old.update("INSERT INTO cursor VALUES (NULL, 'pattern:a.log', 'position')");
            old.update("INSERT INTO request VALUES (NULL, '#key', 'answer')");
        }

        try (Spool spool = new Spool(Spool.open(file), 1 << 30, () -> Long.MAX_VALUE)) {
            spool.accept(List.of(), List.of(new Memo(Memo.Kind.LEDGER, "pattern:a.log", "sent")));

            assertThat(spool.memos(Memo.Kind.CURSOR))
                    .containsExactly(new Memo(Memo.Kind.CURSOR, "pattern:a.log", "position"));
            assertThat(spool.memos(Memo.Kind.LEDGER))
                    .containsExactly(new Memo(Memo.Kind.LEDGER, "pattern:a.log", "sent"));
            assertThat(spool.memo(Memo.Kind.REQUEST, "#key")).contains("answer");
            assertThat(spool.batches(Lane.EXPRESS)).extracting(Batch::id).containsExactly("run-1");
            assertThat(spool.oldestArrival(Lane.EXPRESS)).contains(Instant.ofEpochSecond(5));
            assertThat(spool.oldestArrival(Lane.ORDINARY)).contains(Instant.ofEpochSecond(9));
            assertThat(Spooled.take(spool, Lane.ORDINARY)).singleElement().satisfies(piece -> {
                assertThat(piece.context()).isEqualTo(Context.lines("i2c", ZoneOffset.UTC));
                assertThat(Spooled.text(piece)).isEqualTo("a\n");
            });
        }
        assertThatThrownBy(() -> new Database(file.toString(), List.of(SCHEMA))).isInstanceOf(NewerFormat.class);
    }
}

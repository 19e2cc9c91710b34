package io.sensorline.service.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a file that was filled before a migration added a table, which so lies where no new file has it. */
class RepairTest {
    private static final int PAGE_BYTES = 4096;
    private static final int OLD_ROWS = 100;
    private static final List<String> VERSIONS = List.of(
            "CREATE TABLE spare (id INTEGER PRIMARY KEY); CREATE TABLE old (id INTEGER PRIMARY KEY, text TEXT)",
            "CREATE TABLE added (id INTEGER PRIMARY KEY, text TEXT)");

    private Path file;

    @BeforeEach
    void fillAndMigrate(@TempDir Path dir) {
        file = dir.resolve("store.db");
        try (Database first = new Database(file.toString(), VERSIONS.subList(0, 1))) {
            first.transaction(() -> {
                for (int row = 0; row < OLD_ROWS; row++) {
                    first.update("INSERT INTO old (text) VALUES (?)", "old".repeat(100));
                }
            });
        }
        try (Database second = new Database(file.toString(), VERSIONS)) {
            second.update("INSERT INTO added (text) VALUES ('added')");
        }
    }

    @Test
    void theAddedTableIsSavedFromItsOwnPage() throws IOException {
        try (Database repaired = withoutPage(2)) {
            assertThat(texts(repaired, "added")).containsExactly("added");
            assertThat(texts(repaired, "old")).hasSize(OLD_ROWS);
        }
    }

    @Test
    void withNoSchemaToFindItByItGetsNoOtherTablesRows() throws IOException {
        try (Database repaired = withoutPage(1)) {
            assertThat(texts(repaired, "added")).isEmpty();
            assertThat(texts(repaired, "old")).hasSize(OLD_ROWS);
        }
    }

    private Database withoutPage(int page) throws IOException {
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.seek((page - 1L) * PAGE_BYTES);
            out.write(new byte[PAGE_BYTES]);
        }
        Database repaired = Repair.open(file, VERSIONS, List.of("old", "added"));
        assertThat(file.resolveSibling("store.db.damaged-1")).exists();
        return repaired;
    }

    private static List<String> texts(Database database, String table) {
        return database.query("SELECT text FROM " + table, row -> row.getString(1));
    }
}

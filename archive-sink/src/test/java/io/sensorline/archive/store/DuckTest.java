package io.sensorline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuckTest {
    @Test
    void duckDbReadsNothingOutsideItsFolderAndLoadsNoExtension(@TempDir Path dir) throws Exception {
        Path home = Files.createDirectory(dir.resolve("home"));
        Path outside = Files.writeString(dir.resolve("outside.csv"), "a\n1\n");

        try (Duck duck = Duck.open(home.resolve("h.duckdb"), home.resolve("work"), 128 << 20)) {
            assertThatThrownBy(() -> duck.texts("FROM read_csv(" + Duck.literal(outside) + ")"))
                    .hasMessageContaining("Permission Error");
            assertThat(duck.texts("""
                            SELECT value FROM duckdb_settings() WHERE name IN
                            ('autoinstall_known_extensions', 'autoload_known_extensions', 'enable_external_access')""")).containsExactly("false", "false", "false");
        }
    }

    @Test
    void aQueryThatTakesTooLongIsToldApartFromAFailure(@TempDir Path dir) throws Exception {
        try (Duck duck = Duck.open(dir.resolve("h.duckdb"), dir.resolve("work"), 128 << 20)) {
            duck.allow(Duration.ofSeconds(1));

            assertThatThrownBy(() -> duck.count("FROM range(1000000000000000) WHERE hash(range) = 1"))
                    .isInstanceOf(SQLTimeoutException.class);
        }
    }

    @Test
    void closingAConnectionFailsTheAnswerThatIsBeingRead(@TempDir Path dir) throws Exception {
        Duck duck = Duck.open(dir.resolve("h.duckdb"), dir.resolve("work"), 128 << 20);

        assertThatThrownBy(() -> duck.ask("FROM range(10000)", row -> row.bigint(0), _ -> duck.close()))
                .isInstanceOf(SQLException.class);
    }
}

package io.sensorline.archive.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.fixture.Stored;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredArchiveTest {
    private static final String NAME = "agrupacion_metricas.log";
    private static final String MORE = "sensor A87; 09/05/2017 08:00; Temperatura; 19\n";

    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void itsJournalSaysHowFarItHasGotAndItGoesOnFromThere(Stored stored, @TempDir Path dir) throws IOException {
        stored.copy("metricas", dir);
        String before = Files.readString(dir.resolve(NAME));
        ArchiveFile archive = new ArchiveFile(new DiskFolder(dir), NAME);

        Bookmark reached = archive.bookmark();
        archive.append(MORE.getBytes(UTF_8), reached);

        assertThat(reached.topicId()).isNotEmpty();
        assertThat(reached.next().get(0)).isGreaterThanOrEqualTo(3);
        assertThat(before.lines()).hasSize(4).contains("sensor A87; 07/05/2017 19:19:30; Presión; 1013.20");
        assertThat(dir.resolve(NAME)).content(UTF_8).isEqualTo(before + MORE);
    }
}

package io.sensorline.gateway.spool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.records.Json;
import io.sensorline.fixture.Stored;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.ZoneId;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredSpoolTest {
    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void itsBatchItsPiecesAndItsMemosAreThere(Stored stored, @TempDir Path dir) throws IOException {
        stored.copy("sensor-gateway", dir);

        try (Spool spool = new Spool(Spool.open(dir.resolve("spool.db")), 1 << 30, () -> Long.MAX_VALUE)) {
            assertThat(spool.usage().lines()).isEqualTo(3);

            Batch sealed = spool.batches(Lane.EXPRESS).getFirst();
            Envelope envelope = Json.readOwn(sealed.envelope(), Envelope.class);
            assertThat(envelope.id().text()).isEqualTo(sealed.id());
            assertThat(envelope.context().urgent()).isTrue();
            assertThat(Compression.expand(sealed.compressed(), envelope.size()))
                    .asString(UTF_8)
                    .isEqualTo("sensor C1; 08/05/2017 10:00; Humo; 1\n");

            assertThat(spool.usage(Lane.ORDINARY).pieces()).isEqualTo(2);
            assertThat(sealAll(spool))
                    .isEqualTo(
                            "sensor C2; 08/05/2017 10:01; Humedad; 61.50\nsensor C3; 08/05/2017 10:02; Humedad; 62\n");

            assertThat(spool.memo(Memo.Kind.REQUEST, "first")).isPresent();
        }
    }

    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void itsPiecesAreSavedIfItsFirstPageIsLost(Stored stored, @TempDir Path dir) throws IOException {
        stored.copy("sensor-gateway", dir);
        try (FileChannel file = FileChannel.open(dir.resolve("spool.db"), StandardOpenOption.WRITE)) {
            file.write(ByteBuffer.allocate(4096), 0);
        }

        try (Spool spool = new Spool(Spool.open(dir.resolve("spool.db")), 1 << 30, () -> Long.MAX_VALUE)) {
            assertThat(sealAll(spool)).contains("sensor C2", "sensor C3");
        }
        assertThat(dir.resolve("spool.db.damaged-1")).exists();
    }

    private static String sealAll(Spool spool) {
        StringBuilder lines = new StringBuilder();
        while (spool.usage(Lane.ORDINARY).pieces() > 0) {
            spool.seal(Lane.ORDINARY, 0, frames -> {
                Piece piece = frames.getFirst();
                assertThat(piece.records()).isEqualTo(piece.lines());
                assertThat(piece.context().zone()).isEqualTo(ZoneId.of("Europe/Madrid"));
                lines.append(new String(Compression.expand(piece.compressed(), piece.size()), UTF_8));
                return new Batch("new-" + lines.length(), piece.lane(), 0, "{}", piece.lines(), piece.compressed());
            });
        }
        return lines.toString();
    }
}

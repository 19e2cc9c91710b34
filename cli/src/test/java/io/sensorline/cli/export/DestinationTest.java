package io.sensorline.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
    @TempDir
    Path dir;

    @Test
    void aPrivateFileThatIsReplacedStaysPrivate() throws IOException {
        Path file = Files.writeString(dir.resolve("private.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

        new Destination(file, true).save(new ByteArrayInputStream(new byte[] {'1'}), _ -> {});

        assertThat(file).hasContent("1");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFileIsReplacedOnlyOnRequestAndOnlyByAWholeExport() throws IOException {
        Path file = dir.resolve("out.csv");
        new Destination(file, false).save(body("old\n"), _ -> {});

        assertThatThrownBy(() -> new Destination(file, false)).hasMessageContaining("--force");
        assertThatThrownBy(() -> new Destination(file, true).save(cutOff("new\n"), _ -> {}))
                .hasMessage("Premature EOF");
        assertThat(file).hasContent("old\n");
        assertThat(dir.toFile().list()).containsExactly("out.csv");
        new Destination(file, true).save(body("new\n"), _ -> {});
        assertThat(file).hasContent("new\n");
    }

    @Test
    void aStreamThatIsCutOffSaysSo() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThatThrownBy(() -> Destination.stream(cutOff("one\n"), out, _ -> {}))
                .hasMessage("Premature EOF");

        assertThat(out.toString(UTF_8)).startsWith("one\n").endsWith("was cut off here ***\n");
    }

    private static InputStream body(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static InputStream cutOff(String text) {
        return new SequenceInputStream(body(text), new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("Premature EOF");
            }
        });
    }
}

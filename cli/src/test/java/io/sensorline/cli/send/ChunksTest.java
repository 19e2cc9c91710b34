package io.sensorline.cli.send;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.lines.LineEnds;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunksTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void partsEndWhereLinesDoAndLoseNoByte(String lineEnd) throws IOException {
        // Each length puts another byte of a line at the edge of the buffer.
        for (int length = 1; length <= 6; length++) {
            String line = "x".repeat(length) + lineEnd;
            byte[] input = (line.repeat(7_000_000 / line.length()) + "last").getBytes(UTF_8);
            Chunks chunks = new Chunks(new ByteArrayInputStream(input));
            ByteArrayOutputStream joined = new ByteArrayOutputStream();
            int lines = 0;

            for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
                assertThat(joined.size() % line.length()).isZero();
                joined.write(chunk);
                lines += LineEnds.count(chunk, 0, chunk.length);
            }

            assertThat(Arrays.mismatch(joined.toByteArray(), input)).isEqualTo(-1);
            assertThat(lines).isEqualTo(7_000_000 / line.length());
        }
    }
}

package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final byte[] AWKWARD = {0, 1, '\t', '\n', '\r', 14, ':', ';', '<', 127, -128, -127, -69, -1};

    @Test
    void findsWhatALoopOverEachByteFinds() {
        Random random = new Random(7);
        for (int round = 0; round < 100_000; round++) {
            byte[] bytes = new byte[random.nextInt(30)];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = random.nextInt(3) == 0 ? AWKWARD[random.nextInt(AWKWARD.length)] : (byte) 'a';
            }
            int from = random.nextInt(bytes.length + 1);
            int to = from + random.nextInt(bytes.length - from + 1);
            byte wanted = AWKWARD[random.nextInt(AWKWARD.length)];

            assertThat(Words.find(bytes, from, to, wanted))
                    .isEqualTo(IntStream.range(from, to)
                            .filter(at -> bytes[at] == wanted)
                            .findFirst()
                            .orElse(to));
            assertThat(LineEnds.next(bytes, from, to))
                    .isEqualTo(IntStream.range(from, to)
                            .filter(at -> LineEnds.is(bytes[at]))
                            .findFirst()
                            .orElse(to));
            assertThat(Words.head(bytes, from, to))
                    .isEqualTo(ByteBuffer.wrap(Arrays.copyOf(Arrays.copyOfRange(bytes, from, to), 8))
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .getLong());
        }
    }

    @Test
    void namesThatDifferInOneByteAreNeverConfused() throws BadLine {
        Names names = new Names(UTF_8);
        Slice slice = new Slice();
        for (int length = 1; length < 30; length++) {
            for (int place = 0; place < length; place++) {
                for (String odd : List.of("a", "b")) {
                    String name = "a".repeat(place) + odd + "a".repeat(length - place - 1);
                    slice.setTrimmed(name.getBytes(UTF_8), 0, length);

                    assertThat(names.read(slice, Cause.Field.SENSOR)).isEqualTo(name);
                }
            }
        }
    }
}

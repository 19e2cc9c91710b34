package io.sensorline.core.formats;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.lines.Remembered;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RememberedTest {
    @ParameterizedTest
    @CsvSource({"20000, 1", "200, 10000"})
    void manyTextsOrLongOnesMakeItForgetTheFirst(int count, int length) {
        Remembered<Integer> known = new Remembered<>();
        String padding = "x".repeat(length);

        IntStream.range(0, count).forEach(i -> known.put(padding + i, i));

        assertThat(known.get(padding + 0)).isNull();
        assertThat(known.get(padding + (count - 1))).isEqualTo(count - 1);
    }
}

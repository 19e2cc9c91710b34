package io.sensorline.cli.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FiguresTest {
    @Test
    void givesTheMedianWithItsSpreadToThreeDigits() {
        Figures figures = new Figures();
        List.of(1_234_567.0, 0.012345, 98.76, 101.24).forEach(figures::add);

        assertThat(figures).hasToString("100 (0.0123–1,230,000)");
    }

    @Test
    void aPercentileIsOneOfTheValues() {
        Figures figures = new Figures();
        IntStream.rangeClosed(1, 150).forEach(value -> figures.add(151 - value));

        assertThat(figures.percentile(99)).isEqualTo(149);
        assertThat(figures.max()).isEqualTo(150);
        assertThat(figures.mean()).isEqualTo(75.5);
    }
}

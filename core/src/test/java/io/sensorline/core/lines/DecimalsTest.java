package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource({"25,2", "-0.50},5", "0,1", "025,1", "25.,2", "1e3,1", "-,0", ".5,0", "+1,0", "'',0"})
    void endWhereJsonWouldEndThem(String text, int end) {
        assertThat(Decimals.end(text.getBytes(UTF_8), 0, text.length())).isEqualTo(end);
    }

    @Test
    void haveTheDoubleThatTheJdkFinds() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(22) - 2)
                    .toString();

            assertThat(Decimals.nearest(number)).as(number).isEqualTo(Double.parseDouble(number));
        }
    }
}

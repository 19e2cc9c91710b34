package io.sensorline.gateway.i2c.sht3x;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Transcript;
import io.sensorline.gateway.i2c.sensirion.Words;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Sht3xTest {
    private static final String CALM = "F32D=000081";

    /** From Sensirion's note on the alert mode, and the ends of the scale. */
    @ParameterizedTest
    @CsvSource({"999AEDCCCD94,60.00,80.00", "000081000081,-45.00,0.00", "FFFFACFFFFAC,130.00,100.00"})
    void givesSensirionsExamples(String reply, String celsius, String percent) throws Exception {
        Transcript chip = new Transcript(CALM + " 2400=" + reply);

        assertThat(Transcript.sample(new Sht3x(), chip)).isEqualTo("temperature " + celsius + ", humidity " + percent);
        assertThat(chip.heard()).isEqualTo("3093 +1 F32D +1 r3 +1 2400 +16 r6");
    }

    @Test
    void refusesEveryFlippedBit() {
        for (int bit = 0; bit < 48; bit++) {
            Transcript chip = new Transcript(CALM + " 2400=%012X".formatted(0x999AEDCCCD94L ^ (1L << bit)));

            assertThatThrownBy(() -> Transcript.sample(new Sht3x(), chip)).hasMessageContaining("checksum");
        }
    }

    @Test
    void givesNothingThatItsHeaterHasWarmed() {
        Transcript chip = new Transcript("F32D=" + HexFormat.of().formatHex(Words.reply(0x2000)));

        assertThatThrownBy(() -> Transcript.sample(new Sht3x(), chip)).hasMessageContaining("heater was on");
        assertThat(chip.heard()).endsWith("30A2");
    }

    @Test
    void neverSendsAnSht4xTheByteThatHeatsIt() {
        Transcript sht4x = new Transcript("FD=6667A25EB93C");

        assertThatThrownBy(() -> Transcript.sample(new Sht3x(), sht4x)).hasMessageContaining("does not answer");
        assertThat(sht4x.heard()).doesNotContain("24");
    }
}

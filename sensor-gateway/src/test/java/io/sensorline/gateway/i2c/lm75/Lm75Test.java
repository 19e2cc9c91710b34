package io.sensorline.gateway.i2c.lm75;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Lm75Test {
    private static final String LIMITS = " 02=4B00 03=5000 ";

    /** The tables of NXP's datasheet. The last has ones in the bits that a 9-bit chip leaves undefined. */
    @ParameterizedTest
    @CsvSource({
        "11,7F00,127.000", "11,7EE0,126.875", "11,7E20,126.125", "11,1900,25.000", "11,0020,0.125", "11,0000,0.000",
        "11,FFE0,-0.125", "11,E700,-25.000", "11,C920,-54.875", "11,C900,-55.000", "9,7D00,125.0", "9,0080,0.5",
        "9,FF80,-0.5", "9,E700,-25.0", "9,C900,-55.0", "9,197F,25.0"
    })
    void givesTheDatasheetsExamplesAndNeverItsFirstReading(int bits, String word, String celsius) throws Exception {
        Transcript chip = new Transcript("01=00" + LIMITS + "00=5500 00=" + word);

        assertThat(Transcript.sample(new Lm75(bits), chip)).isEqualTo("temperature " + celsius);
        assertThat(chip.heard()).contains("00 r2 +110 00 r2");
    }

    @Test
    void wakesAChipThatWasShutDownWithItsLastResult() throws Exception {
        Transcript chip = new Transcript("01=03" + LIMITS + "00=1900");

        Transcript.sample(new Lm75(9), chip);

        assertThat(chip.heard()).contains("0102 +300 00 r2");
    }

    @ParameterizedTest
    @CsvSource({
        "01=60 02=4B00 03=5000 00=0C81,may be a tmp102",
        "01=85 02=8000 03=7FFF 00=1900,not an LM75",
        "01=00 02=0000 03=0000 00=0000,not an LM75",
        "01=00 01=FF 02=4B00 03=5000 00=FFFF,not an LM75",
        "01=00 02=4B00 03=5000 00=8000,below its range"
    })
    void refusesAnotherChipAndAStuckBus(String script, String fault) {
        assertThatThrownBy(() -> Transcript.sample(new Lm75(9), new Transcript(script)))
                .hasMessageContaining(fault);
    }
}

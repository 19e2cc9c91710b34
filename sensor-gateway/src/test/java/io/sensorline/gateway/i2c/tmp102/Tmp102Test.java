package io.sensorline.gateway.i2c.tmp102;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Tmp102Test {
    /** The tables of TI's datasheet. An odd word is of the extended mode. */
    @ParameterizedTest
    @CsvSource({
        "7FF0,127.9375", "6400,100.0000", "1900,25.0000", "0040,0.2500", "0000,0.0000", "FFC0,-0.2500",
        "E700,-25.0000", "C900,-55.0000", "4B01,150.0000", "3FF9,127.9375", "0C81,25.0000", "0001,0.0000",
        "FFE1,-0.2500", "E481,-55.0000"
    })
    void givesTheDatasheetsExamplesOnceAConversionHasEnded(String word, String celsius) throws Exception {
        Transcript chip = new Transcript("01=60A0 00=" + word);

        assertThat(Transcript.sample(new Tmp102(), chip)).isEqualTo("temperature " + celsius);
        assertThat(chip.heard()).isEqualTo("01 r2 +40 00 r2");
    }

    @Test
    void wakesAChipThatWasShutDownWithItsLastResult() throws Exception {
        Transcript chip = new Transcript("01=61A0 00=1900");

        Transcript.sample(new Tmp102(), chip);

        assertThat(chip.heard()).contains("0160A0 +40");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"01=0000 00=1900", "01=8583 00=1900", "01=FFFF 00=FFFF", "01=60A0 00=FFFF", "01=60A0 00=8000"})
    void refusesAnotherChipAndAStuckBus(String script) {
        assertThatThrownBy(() -> Transcript.sample(new Tmp102(), new Transcript(script)))
                .hasMessageContaining("TMP102");
    }
}

package io.sensorline.gateway.i2c.generic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.settings.SettingsFile;
import io.sensorline.gateway.i2c.Transcript;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenericTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            width: 1                                                              | =C8          | 200         | r1
            register: 0x05, width: 2, byte-order: big, scale: 0.01                | 05=09F6      | 25.50       | 05 r2
            register: 0x05, width: 2, byte-order: little, signed: true, scale: 0.1| 05=CEFF      | -5.0        | 05 r2
            register: 0x0F10, delay: 5ms, width: 3, byte-order: big, signed: true | 0F10=800000  | -8388608    | 0F10 +5 r3
            register: 0x00, width: 4, byte-order: little                          | 00=FEFFFFFF  | 4294967294  | 00 r4
            width: 1, signed: true, accept-all-ones: true                         | =FF          | -1          | r1
            """)
    void readsWhatItsSettingsDescribe(String layout, String script, String value, String heard) throws Exception {
        Transcript chip = new Transcript(script);

        assertThat(Transcript.sample(driver(layout), chip)).isEqualTo("soil " + value);
        assertThat(chip.heard()).isEqualTo(heard);
    }

    @Test
    void allOnesAreNoValueUnlessTheSettingsSaySo() {
        assertThatThrownBy(() -> Transcript.sample(driver("width: 2, byte-order: big"), new Transcript("=FFFF")))
                .hasMessageContaining("soil is all ones");
    }

    private static Generic driver(String layout) {
        return new Generic(SettingsFile.parse(
                        "sensorline: { gateway: { sensors: { A: { chip: generic, address: 0x20, metrics: { soil: { "
                                + layout + " } } } } } }",
                        Map.of())
                .gateway()
                .sensors()
                .get("A")
                .metrics());
    }
}

package io.sensorline.gateway.i2c.bme280;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pi4j.Pi4J;
import com.pi4j.io.i2c.I2C;
import io.sensorline.gateway.i2c.simulated.RegisterChip;
import io.sensorline.gateway.i2c.simulated.SimulatedBus;
import java.util.HexFormat;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Bme280Test {
    private static final String BOSCH_CALIBRATION = "706B436718FC7D8E43D6D00B270B8C00F9FF8C3CF8C670170000";
    private static final String CALIBRATION = "106E6C6632005D95B8D5D00B771E9DFFF9FFAC260AD8BD10004B";

    @Test
    void givesTheWorkedExampleOfBoschsBmp280Datasheet() throws Exception {
        assertThat(sample(fixed(0x58, BOSCH_CALIBRATION, "", "655AC07EED00")))
                .isEqualTo("Temperatura 25.08, Presión 1006.53");
    }

    /** The bytes were captured from a chip by the periph project (periph/devices, Apache-2.0). */
    @Test
    void givesTheValuesOfACapturedBme280() throws Exception {
        assertThat(sample(fixed(0x60, CALIBRATION, "6E01001305001E", "4A52C08096C07A76")))
                .isEqualTo("Temperatura 23.72, Humedad 65.31, Presión 1009.43");
    }

    @Test
    void readsTheTwoTwelveBitConstantsAsSigned() {
        // H1 = H3 = H6 = 0, H2 = 256, H4 = -3 and H5 = -16, so %RH = (raw + 192 + 16 u / 16384) / 256.
        Calibration calibration = new Calibration(new byte[26], HexFormat.of().parseHex("000100FF0DFF00"));

        assertThat(calibration.percentHumidity(12_592, 76_800 + 16_384)).isEqualTo(50.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-40.00", "-5.00", "-0.10", "23.50", "85.00"})
    void readsTheSimulatedChipOverItsWholeRange(String celsius) throws Exception {
        RegisterChip chip = new SimulatedBme280(() -> new SimulatedBme280.Air(Double.parseDouble(celsius), 40, 98_765));

        assertThat(sample(chip)).matches("Temperatura " + celsius + ", Humedad 40.0[01], Presión 987.65");
    }

    @ParameterizedTest
    @CsvSource({
        "96,8000008000008000,reset values",
        "96,FFFFFFFFFFFFFFFF,all ones",
        "96,0000000000000000,all zeros",
        "97,4A52C08096C07A76,found chip id 0x61"
    })
    void givesNoReadingRatherThanAWrongOne(int id, String data, String fault) {
        assertThatThrownBy(() -> sample(fixed(id, CALIBRATION, "6E01001305001E", data)))
                .hasMessageContaining(fault);
    }

    private static RegisterChip fixed(int id, String calibration, String humidityCalibration, String data) {
        return new RegisterChip() {
            {
                registers.put(0xD0, (byte) id).put(0x88, HexFormat.of().parseHex(calibration));
                registers
                        .put(0xE1, HexFormat.of().parseHex(humidityCalibration))
                        .put(0xF7, HexFormat.of().parseHex(data));
            }

            @Override
            protected void written(int register) {}
        };
    }

    private static String sample(RegisterChip chip) throws Exception {
        com.pi4j.context.Context pi4j =
                Pi4J.newContextBuilder().noAutoDetect().disableShutdownHook().build();
        try {
            I2C device = new SimulatedBus(chip)
                    .create(I2C.newConfigBuilder(pi4j)
                            .id("chip")
                            .bus(1)
                            .device(0x76)
                            .build());
            return new Bme280()
                    .sample(device).stream()
                            .map(value -> value.metric() + " " + value.value())
                            .collect(Collectors.joining(", "));
        } finally {
            pi4j.shutdown();
        }
    }
}

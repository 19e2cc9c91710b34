package io.sensorline.gateway.i2c.bme280;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Breadboard;
import io.sensorline.gateway.i2c.Driver;
import io.sensorline.gateway.i2c.Spot;
import io.sensorline.gateway.i2c.Transcript;
import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.RegisterChip;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.function.Supplier;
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
                .isEqualTo("temperature 25.08, pressure 1006.53");
    }

    /** The bytes were captured from a chip by the periph project (periph/devices, Apache-2.0). */
    @Test
    void givesTheValuesOfACapturedBme280() throws Exception {
        assertThat(sample(fixed(0x60, CALIBRATION, "6E01001305001E", "4A52C08096C07A76")))
                .isEqualTo("temperature 23.72, humidity 65.31, pressure 1009.43");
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
        RegisterChip chip = new SimulatedBme280(() -> new Air(Double.parseDouble(celsius), 40, 98_765, 0, 0));

        assertThat(sample(chip)).matches("temperature " + celsius + ", humidity 40.0[01], pressure 987.65");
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

    @Test
    void aChipThatIsResetGivesNothingAndIsThenSetUpAgain() throws Exception {
        Supplier<Air> air = () -> new Air(20, 40, 98_765, 0, 0);
        Breadboard board = new Breadboard();
        board.plug(0x76, new SimulatedBme280(() -> {
            board.plug(0x76, new SimulatedBme280(air));
            return air.get();
        }));
        Spot spot = new Spot(0x76, null, 0);
        Bme280 driver = new Bme280();

        assertThatThrownBy(() -> board.bus().turn(spot, driver::sample)).hasMessageContaining("was reset");
        assertThat(board.bus().turn(spot, driver::sample))
                .extracting(Driver.Measurement::value)
                .startsWith(new BigDecimal("20.00"));
    }

    @Test
    void aBitThatFlipsOnTheWireIsNoReading() {
        assertThatThrownBy(() -> sample(new Transcript("D0=58 F3=00 F7=655AC07EED00 F7=655AC076ED00")))
                .hasMessageContaining("differ");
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

    private static String sample(SimulatedChip chip) throws Exception {
        return Transcript.sample(new Bme280(), chip);
    }
}

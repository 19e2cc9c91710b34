package io.sensorline.gateway.i2c.scd4x;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Transcript;
import io.sensorline.gateway.i2c.Wires;
import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import io.sensorline.gateway.i2c.simulated.SimulatedWires;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class Scd4xTest {
    private static final String SAMPLE = "co2 500, temperature 25.00, humidity 37.00";

    private int ppm = 500;
    private final Supplier<Air> air = () -> new Air(25, 37, 0, 0, ppm);
    private SimulatedChip chip = new SimulatedScd4x(air);
    private final Wires wires = new SimulatedWires(_ -> Optional.of(chip), () -> 0);

    /** Version 1.1 of the datasheet misprints the first checksum as 7B. */
    @Test
    void givesTheDatasheetsExampleAfterSensirionsOrderOfStarting() throws Exception {
        Transcript example = new Transcript("3682=F896319F07C23BBE89 E4B8=8000A2 E4B8=0001B0 EC05=01F4336667A25EB93C");
        chip = example;
        Scd4x driver = new Scd4x();

        assertThat(after(0, driver)).isEmpty();
        assertThat(example.heard()).isEqualTo("36F6 +30 3F86 +500 3646 +30 3682 +1 r9 21B1");
        assertThat(after(1000, driver)).isEmpty();
        assertThat(after(5000, driver)).isEqualTo(SAMPLE);
    }

    @Test
    void aChipThatAnEarlierRunLeftMeasuringIsStoppedAndStarted() throws Exception {
        after(0, new Scd4x());
        Scd4x restarted = new Scd4x();

        assertThat(after(60_000, restarted)).isEmpty();
        assertThat(after(5000, restarted)).isEqualTo(SAMPLE);
    }

    @Test
    void zeroPpmIsNoReading() throws Exception {
        Scd4x driver = new Scd4x();
        after(0, driver);
        ppm = 0;
        assertThatThrownBy(() -> after(5000, driver)).hasMessageContaining("0 ppm");

        ppm = 500;

        assertThat(after(5000, driver)).isEqualTo(SAMPLE);
    }

    @Test
    void aChipThatLostPowerBetweenSamplesIsStartedAgain() throws Exception {
        Scd4x driver = new Scd4x();
        after(0, driver);
        chip = new SimulatedScd4x(air);

        assertThatThrownBy(() -> after(60_000, driver)).hasMessageContaining("had stopped measuring");
        assertThat(after(60_000, driver)).isEqualTo(SAMPLE);
    }

    private String after(long millis, Scd4x driver) throws Exception {
        wires.pause(millis);
        return Transcript.sample(driver, wires);
    }
}

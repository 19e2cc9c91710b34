package io.sensorline.gateway.i2c.bme280;

import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.gateway.i2c.simulated.RegisterChip;
import java.util.HexFormat;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/** A BME280's registers, measuring made-up air. It converts only when told to, and only what it was told to. */
public final class SimulatedBme280 extends RegisterChip {
    private static final byte[] MAIN = HexFormat.of().parseHex("106E6C6632005D95B8D5D00B771E9DFFF9FFAC260AD8BD10004B");
    private static final byte[] HUMIDITY = HexFormat.of().parseHex("6E01001305001E");
    private static final Calibration CALIBRATION = new Calibration(MAIN, HUMIDITY);

    private final Supplier<Air> air;

    public SimulatedBme280(Supplier<Air> air) {
        this.air = air;
        registers.put(Registers.CALIBRATION, MAIN).put(Registers.HUMIDITY_CALIBRATION, HUMIDITY);
        registers.put(Registers.ID, (byte) Registers.BME280_ID);
        setData(Registers.RESET_VALUE, Registers.RESET_VALUE, 0x8000);
    }

    @Override
    protected void written(int register) {
        int control = registers.get(Registers.CONTROL);
        if (register != Registers.CONTROL || (control & 0b11) == 0) {
            return;
        }
        Air now = air.get();
        int temperature = rawFor(now.celsius(), 0xFFFFF, raw -> Calibration.celsius(CALIBRATION.fine(raw)));
        double fine = CALIBRATION.fine(temperature);
        int pressure = rawFor(-now.pascals(), 0xFFFFF, raw -> -CALIBRATION.pascals(raw, fine));
        int humidity = rawFor(now.percentHumidity(), 0xFFFF, raw -> CALIBRATION.percentHumidity(raw, fine));
        setData(
                (control & 0x1C) == 0 ? Registers.RESET_VALUE : pressure,
                (control & 0xE0) == 0 ? Registers.RESET_VALUE : temperature,
                (registers.get(Registers.CONTROL_HUMIDITY) & 0x07) == 0 ? 0x8000 : humidity);
        registers.put(Registers.CONTROL, (byte) (control & ~0b11));
    }

    private void setData(int pressure, int temperature, int humidity) {
        registers.putInt(Registers.DATA, pressure << 12).putInt(Registers.DATA + 3, temperature << 12);
        registers.putShort(Registers.DATA + 6, (short) humidity);
    }

    /** The least raw value that a rising formula turns into the wanted one. */
    private static int rawFor(double wanted, int most, IntToDoubleFunction formula) {
        int low = 0;
        int high = most;
        while (low < high) {
            int middle = (low + high) / 2;
            if (formula.applyAsDouble(middle) < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}

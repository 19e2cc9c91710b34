package io.sensorline.gateway.i2c.bme280;

import io.sensorline.core.settings.ChipModel;
import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Measures once, without oversampling, which warms the chip least. It keeps nothing between samples, so a chip that
 * was reset or swapped meanwhile is simply set up again.
 */
public final class Bme280 implements Driver {
    private static final Set<Integer> BMP280_IDS = Set.of(0x56, 0x57, 0x58);
    private static final int ONCE = 0x01;
    /** Temperature and pressure sampled once each, asleep. */
    private static final int SAMPLING = 0x24;

    private static final int ONE_SHOT = 0x01;
    /** The datasheet's longest conversion at these settings is 9.3 ms. */
    private static final long CONVERSION_MILLIS = 10;

    /** Throws unless the chip is one of the two. */
    public static ChipModel identify(Chip chip) throws IOException {
        int id = chip.readRegister(Registers.ID, 1)[0] & 0xFF;
        if (id != Registers.BME280_ID && !BMP280_IDS.contains(id)) {
            throw new IOException("expected a BME280 or BMP280, found chip id 0x%02x".formatted(id));
        }
        return id == Registers.BME280_ID ? ChipModel.BME280 : ChipModel.BMP280;
    }

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        boolean hasHumidity = identify(chip) == ChipModel.BME280;
        // Asleep first: a chip that another program left running ignores the write that turns its filter off.
        chip.write(Registers.CONTROL, SAMPLING);
        chip.write(Registers.CONFIG, 0);
        if (hasHumidity) {
            chip.write(Registers.CONTROL_HUMIDITY, ONCE);
        }
        chip.write(Registers.CONTROL, SAMPLING | ONE_SHOT);
        awaitConversion(chip);
        ByteBuffer data = ByteBuffer.allocate(8).put(readTwice(chip, Registers.DATA, hasHumidity ? 8 : 6));
        Calibration calibration = new Calibration(
                readTwice(chip, Registers.CALIBRATION, Registers.CALIBRATION_BYTES),
                hasHumidity
                        ? readTwice(chip, Registers.HUMIDITY_CALIBRATION, Registers.HUMIDITY_CALIBRATION_BYTES)
                        : new byte[0]);
        if ((chip.readRegister(Registers.CONTROL, 1)[0] & 0xFC) != SAMPLING) {
            throw new IOException("the chip was reset while it measured");
        }
        return convert(data, calibration, hasHumidity);
    }

    private static List<Measurement> convert(ByteBuffer data, Calibration calibration, boolean hasHumidity)
            throws IOException {
        int pressure = data.getInt(0) >>> 12;
        int temperature = data.getInt(3) >>> 12;
        if (pressure == Registers.RESET_VALUE && temperature == Registers.RESET_VALUE) {
            throw new IOException("the chip gave its reset values, and no measurement");
        }
        if (!calibration.isPlausible() || isStuck(pressure) || isStuck(temperature)) {
            throw new IOException("the chip gave all zeros or all ones");
        }
        double fine = calibration.fine(temperature);
        List<Measurement> measurements = new ArrayList<>();
        measurements.add(Measurement.of(Quantity.TEMPERATURE, Calibration.celsius(fine), 2));
        if (hasHumidity) {
            measurements.add(Measurement.of(Quantity.HUMIDITY, calibration.percentHumidity(data.getChar(6), fine), 2));
        }
        measurements.add(Measurement.of(Quantity.PRESSURE, calibration.pascals(pressure, fine) / 100, 2));
        return measurements;
    }

    /** The chip has no checksum, and one bit that a long wire flips gives a believable value. */
    private static byte[] readTwice(Chip chip, int register, int length) throws IOException {
        byte[] bytes = chip.readRegister(register, length);
        if (!Arrays.equals(bytes, chip.readRegister(register, length))) {
            throw new IOException("two reads of the same registers differ");
        }
        return bytes;
    }

    private static boolean isStuck(int raw) {
        return raw == 0 || raw == 0xFFFFF;
    }

    private static void awaitConversion(Chip chip) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 5; attempt++) {
            chip.pause(CONVERSION_MILLIS);
            if ((chip.readRegister(Registers.STATUS, 1)[0] & Registers.BUSY) == 0) {
                return;
            }
        }
        throw new IOException("the chip did not finish measuring");
    }
}

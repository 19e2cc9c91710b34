package io.sensorline.gateway.i2c.bme280;

import com.pi4j.io.i2c.I2C;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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

    @Override
    public List<Measurement> sample(I2C chip) throws IOException, InterruptedException {
        int id = read(chip, Registers.ID, 1)[0] & 0xFF;
        boolean hasHumidity = id == Registers.BME280_ID;
        if (!hasHumidity && !BMP280_IDS.contains(id)) {
            throw new IOException("expected a BME280 or BMP280, found chip id 0x%02x".formatted(id));
        }
        // Asleep first: a chip that another program left running ignores the write that turns its filter off.
        chip.writeRegister(Registers.CONTROL, (byte) SAMPLING);
        chip.writeRegister(Registers.CONFIG, (byte) 0);
        if (hasHumidity) {
            chip.writeRegister(Registers.CONTROL_HUMIDITY, (byte) ONCE);
        }
        chip.writeRegister(Registers.CONTROL, (byte) (SAMPLING | ONE_SHOT));
        awaitConversion(chip);
        ByteBuffer data = ByteBuffer.allocate(8).put(read(chip, Registers.DATA, hasHumidity ? 8 : 6));
        Calibration calibration = new Calibration(
                read(chip, Registers.CALIBRATION, Registers.CALIBRATION_BYTES),
                hasHumidity
                        ? read(chip, Registers.HUMIDITY_CALIBRATION, Registers.HUMIDITY_CALIBRATION_BYTES)
                        : new byte[0]);
        if ((read(chip, Registers.CONTROL, 1)[0] & 0xFC) != SAMPLING) {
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
        measurements.add(Measurement.of("Temperatura", Calibration.celsius(fine), 2));
        if (hasHumidity) {
            measurements.add(Measurement.of("Humedad", calibration.percentHumidity(data.getChar(6), fine), 2));
        }
        measurements.add(Measurement.of("Presión", calibration.pascals(pressure, fine) / 100, 2));
        return measurements;
    }

    private static boolean isStuck(int raw) {
        return raw == 0 || raw == 0xFFFFF;
    }

    private static void awaitConversion(I2C chip) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 5; attempt++) {
            Thread.sleep(CONVERSION_MILLIS);
            if ((read(chip, Registers.STATUS, 1)[0] & Registers.BUSY) == 0) {
                return;
            }
        }
        throw new IOException("the chip did not finish measuring");
    }

    private static byte[] read(I2C chip, int register, int length) throws IOException {
        byte[] bytes = new byte[length];
        // Pi4J 2.8.0 ignores any offset but 0.
        int read = chip.readRegister(register, bytes, 0, length);
        if (read != length) {
            throw new IOException("expected %d bytes from register 0x%02x, found %d".formatted(length, register, read));
        }
        return bytes;
    }
}

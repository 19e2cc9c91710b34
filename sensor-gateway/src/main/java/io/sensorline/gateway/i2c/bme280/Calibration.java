package io.sensorline.gateway.i2c.bme280;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One chip's factory constants, and the datasheet's floating-point formulas that use them. */
final class Calibration {
    private final ByteBuffer main;
    private final ByteBuffer humidity;

    /** The blocks at 0x88 and 0xE1, as read. */
    Calibration(byte[] main, byte[] humidity) {
        this.main = ByteBuffer.wrap(main).order(ByteOrder.LITTLE_ENDIAN);
        this.humidity = ByteBuffer.wrap(humidity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** False for what a bus that is stuck low or high gives. */
    boolean isPlausible() {
        return t(1) != 0 && t(1) != 0xFFFF && p(1) != 0 && p(1) != 0xFFFF;
    }

    /** The "fine temperature" that the other formulas take: °C times 5120. */
    double fine(int raw) {
        double x = raw / 16.0 - t(1);
        return x * t(2) / 0x1p10 + x * x * t(3) / 0x1p26;
    }

    static double celsius(double fine) {
        return fine / 5120;
    }

    double pascals(int raw, double fine) {
        double a = fine / 2 - 64_000;
        double b = a * a * p(6) / 0x1p17 + a * p(5) / 2 + p(4) * 0x1p16;
        double c = p(1) * (1 + (a * a * p(3) / 0x1p19 + a * p(2)) / 0x1p34);
        double q = 6250 * (0x1p20 - raw - b / 0x1p12) / c;
        return q + (q * q * p(9) / 0x1p31 + q * p(8) / 0x1p15 + p(7)) / 16;
    }

    double percentHumidity(int raw, double fine) {
        int h1 = main.get(25) & 0xFF;
        int h2 = humidity.getShort(0);
        int h3 = humidity.get(2) & 0xFF;
        // Two signed 12-bit values, which share the byte between them.
        int h4 = humidity.get(3) * 16 + (humidity.get(4) & 0x0F);
        int h5 = humidity.get(5) * 16 + ((humidity.get(4) >> 4) & 0x0F);
        int h6 = humidity.get(6);
        double u = fine - 76_800;
        double k = 1 + u * h3 / 0x1p26;
        double h = (raw - 64.0 * h4 - u * h5 / 0x1p14) * (h2 / 0x1p16) * k * (1 + u * k * h6 / 0x1p26);
        return Math.clamp(h * (1 - h * h1 / 0x1p19), 0, 100);
    }

    private int t(int number) {
        return word(2 * (number - 1), number == 1);
    }

    private int p(int number) {
        return word(6 + 2 * (number - 1), number == 1);
    }

    private int word(int offset, boolean unsigned) {
        return unsigned ? main.getChar(offset) : main.getShort(offset);
    }
}

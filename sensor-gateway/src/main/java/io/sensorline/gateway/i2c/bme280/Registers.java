package io.sensorline.gateway.i2c.bme280;

/** The register map, which the driver and the simulated chip share. */
final class Registers {
    static final int CALIBRATION = 0x88;
    static final int CALIBRATION_BYTES = 26;
    static final int ID = 0xD0;
    static final int HUMIDITY_CALIBRATION = 0xE1;
    static final int HUMIDITY_CALIBRATION_BYTES = 7;
    static final int CONTROL_HUMIDITY = 0xF2;
    static final int STATUS = 0xF3;
    static final int CONTROL = 0xF4;
    static final int CONFIG = 0xF5;
    static final int DATA = 0xF7;

    static final int BME280_ID = 0x60;
    /** In STATUS: a conversion is running, or the calibration is being copied. */
    static final int BUSY = 0b1001;
    /** What a 20-bit value holds after a reset. It converts to a believable one. */
    static final int RESET_VALUE = 0x80000;

    private Registers() {}
}

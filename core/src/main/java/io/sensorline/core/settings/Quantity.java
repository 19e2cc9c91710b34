package io.sensorline.core.settings;

import java.util.Locale;

/** What a chip measures. Each has one unit on every chip. */
public enum Quantity {
    /** In °C. */
    TEMPERATURE("Temperatura"),
    /** Relative, in %. */
    HUMIDITY("Humedad"),
    /** In hPa. */
    PRESSURE("Presión"),
    /** In lx. */
    LIGHT("Luminosidad"),
    /** In ppm. */
    CO2("CO2");

    private final String metric;

    Quantity(String metric) {
        this.metric = metric;
    }

    /** Its key under a sensor's {@code metrics}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name in readings, unless the sensor's settings give another. */
    public String metric() {
        return metric;
    }
}

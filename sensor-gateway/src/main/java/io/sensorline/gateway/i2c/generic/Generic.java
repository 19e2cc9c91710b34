package io.sensorline.gateway.i2c.generic;

import io.sensorline.core.settings.ChipMetricSettings;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a whole number for each metric, and scales it in decimal, so that the value has the digits of its scale. */
public final class Generic implements Driver {
    private final Map<String, ChipMetricSettings> metrics;

    public Generic(Map<String, ChipMetricSettings> metrics) {
        this.metrics = new TreeMap<>(metrics);
    }

    @Override
    public List<Measurement> sample(Chip chip) throws IOException, InterruptedException {
        List<Measurement> measurements = new ArrayList<>();
        for (Map.Entry<String, ChipMetricSettings> entry : metrics.entrySet()) {
            ChipMetricSettings metric = entry.getValue();
            byte[] bytes = read(chip, metric);
            boolean little = metric.byteOrder().equals(Optional.of(ChipMetricSettings.Order.LITTLE));
            long number = 0;
            for (int i = 0; i < bytes.length; i++) {
                number = (number << 8) | (bytes[little ? bytes.length - 1 - i : i] & 0xFF);
            }
            long range = 1L << (8 * bytes.length);
            if (number == range - 1 && !metric.acceptAllOnes().orElse(false)) {
                throw new IOException(entry.getKey() + " is all ones. If that is a value, set accept-all-ones");
            }
            if (metric.signed().orElse(false) && number >= range / 2) {
                number -= range;
            }
            measurements.add(new Measurement(
                    entry.getKey(),
                    BigDecimal.valueOf(number).multiply(metric.scale().orElse(BigDecimal.ONE))));
        }
        return measurements;
    }

    private static byte[] read(Chip chip, ChipMetricSettings metric) throws IOException, InterruptedException {
        int width = metric.width().orElseThrow();
        if (metric.register().isEmpty()) {
            return chip.read(width);
        }
        byte[] register = HexFormat.of().parseHex(metric.register().get());
        if (metric.delay().isEmpty()) {
            return chip.readRegister(register, width);
        }
        chip.write(register);
        chip.pause(metric.delay().get().toMillis());
        return chip.read(width);
    }
}

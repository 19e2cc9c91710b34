package io.sensorline.gateway.i2c;

import io.sensorline.core.settings.Quantity;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Takes samples from one chip. */
public interface Driver {
    /**
     * One value, with as many decimals as the chip resolves.
     *
     * @param key under the sensor's {@code metrics}
     */
    record Measurement(String key, BigDecimal value) {
        public static Measurement of(Quantity quantity, double value, int decimals) {
            return new Measurement(
                    quantity.key(), BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN));
        }
    }

    /**
     * Throws if there is any doubt: no reading is better than a wrong one. Since the last call the chip may have been
     * reset, or swapped for another.
     *
     * @return nothing if the chip is sound and has no new result yet
     */
    List<Measurement> sample(Chip chip) throws IOException, InterruptedException;
}

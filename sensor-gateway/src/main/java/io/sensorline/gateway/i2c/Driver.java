package io.sensorline.gateway.i2c;

import com.pi4j.io.i2c.I2C;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Takes one sample from one kind of chip. */
public interface Driver {
    /** The value of one metric, with as many decimals as the chip resolves. */
    record Measurement(String metric, BigDecimal value) {
        public static Measurement of(String metric, double value, int decimals) {
            return new Measurement(metric, BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN));
        }
    }

    /** Throws if there is any doubt: no reading is better than a wrong one. */
    List<Measurement> sample(I2C chip) throws IOException, InterruptedException;
}

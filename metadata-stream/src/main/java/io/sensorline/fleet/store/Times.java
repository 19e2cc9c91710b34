package io.sensorline.fleet.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** Times in the store are nanoseconds since the epoch, which cover every year that a reading may have. */
final class Times {
    private Times() {}

    static long stored(Instant time) {
        return TimeUnit.NANOSECONDS.convert(Duration.between(Instant.EPOCH, time));
    }

    static Instant read(ResultSet row, String column) throws SQLException {
        return Instant.EPOCH.plusNanos(row.getLong(column));
    }
}

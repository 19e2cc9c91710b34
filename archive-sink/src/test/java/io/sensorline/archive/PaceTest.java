package io.sensorline.archive;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.archive.file.Activity;
import org.junit.jupiter.api.Test;

class PaceTest implements Activity {
    private long millis;
    private long bytes;
    private final Pace pace = new Pace(this, () -> millis);

    @Test
    void aShortBurstIsNoticedAtTheNextStepAndLeftAlone() {
        assertThat(workedMillis(10_000, 0)).isEqualTo(5000);

        assertThat(workedMillis(3000, 50_000)).isEqualTo(20);
        assertThat(workedMillis(10_000, 0)).isGreaterThan(8000);
    }

    @Test
    void aLongBurstGivesUpATwentieth() {
        workedMillis(10_000, 0);
        workedMillis(10_000, 50_000);

        assertThat(workedMillis(40_000, 50_000)).isBetween(1900L, 2100L);
    }

    @Test
    void aTrickleHoldsNothingUp() {
        workedMillis(10_000, 0);

        assertThat(workedMillis(10_000, 400)).isEqualTo(10_000);
    }

    @Test
    void aBacklogAtTheStartComesFirstForAMinute() {
        assertThat(workedMillis(60_000, 50_000)).isZero();
        assertThat(workedMillis(10_000, 50_000)).isPositive();
    }

    /** Runs a loop that always has work, in steps of 20 ms, while the archive grows. */
    private long workedMillis(long period, long bytesPerMilli) {
        long worked = 0;
        for (long end = millis + period; millis < end; ) {
            long started = millis;
            boolean working = pace.mayWork();
            millis += working ? 20 : pace.idleMillis();
            bytes += bytesPerMilli * (millis - started);
            if (working) {
                pace.workedSince(started);
                worked += 20;
            }
        }
        return worked;
    }

    @Override
    public long appendedBytes() {
        return bytes;
    }

    @Override
    public boolean isSettled() {
        return true;
    }
}

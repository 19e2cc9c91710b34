package io.sensorline.cli.bench.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sensorline.cli.bench.report.Figures;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    @Test
    void aStallShowsInEveryReadingThatItHeldUp() throws Exception {
        Schedule schedule = new Schedule(1000, 0.1);
        Schedule.Arrivals arrivals = schedule.arrivals();
        long stall = TimeUnit.MILLISECONDS.toNanos(300);

        schedule.run(
                (from, to) -> {
                    long began = System.nanoTime();
                    if (from == 0) {
                        await().until(() -> System.nanoTime() - began >= stall);
                    }
                    IntStream.range(from, to).forEach(place -> arrivals.add(schedule.number(place), System.nanoTime()));
                },
                () -> true);

        Figures delays = arrivals.delays(1);
        assertThat(delays.count()).isEqualTo(100);
        assertThat(delays.percentile(0))
                .as("of the last, which was due 99 ms after the first")
                .isGreaterThanOrEqualTo(200);
    }
}

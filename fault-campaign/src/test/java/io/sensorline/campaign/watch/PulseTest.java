package io.sensorline.campaign.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.campaign.judge.Line;
import io.sensorline.campaign.load.Source;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PulseTest {
    private static final List<String> BOTH = List.of("pi1", "pi2");

    private final AtomicLong now = new AtomicLong();
    private final Pulse pulse = new Pulse(now::get);

    @Test
    void findsOneSensorsPauseWhileTheOthersGoOn() {
        beat("pi1", 0, 6);
        pass(1);
        beat("pi1", 6, 11);
        pass(2);
        beat("pi1", 11, 17);

        assertThat(pulse.longestPause(BOTH)).hasSeconds(3);
        pulse.reset();
        assertThat(pulse.longestPause(BOTH)).isZero();
    }

    @Test
    void countsAPauseThatIsNotOverButOnlyOfTheGatewaysAskedAbout() {
        beat("pi1", 0, 6);
        pass(4);
        beat("pi2", 0, 6);

        assertThat(pulse.longestPause(BOTH)).hasSeconds(4);
        assertThat(pulse.longestPause(List.of("pi2"))).isZero();
    }

    @Test
    void waitsForEverySensor() {
        beat("pi1", 0, 11);
        assertThat(pulse.hasReached("pi1", 6)).isFalse();

        beat("pi1", 11, 12);
        assertThat(pulse.hasReached("pi1", 6)).isTrue();
    }

    private void beat(String gateway, int first, int end) {
        IntStream.range(first, end)
                .forEach(number -> pulse.arrived(new Line(new Source(gateway, Source.Way.TRICKLE), number)));
    }

    private void pass(int seconds) {
        now.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
    }
}

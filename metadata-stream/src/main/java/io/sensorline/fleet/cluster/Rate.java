package io.sensorline.fleet.cluster;

import java.util.ArrayDeque;
import java.util.Deque;

/** How fast a total has grown over the last minute. Times are monotonic milliseconds. */
final class Rate {
    private static final long WINDOW_MILLIS = 60_000;

    private record Sample(long time, long total) {}

    private final Deque<Sample> samples = new ArrayDeque<>();

    double perSecond(long now, long total) {
        samples.removeIf(sample -> now - sample.time() > WINDOW_MILLIS || sample.total() > total);
        samples.add(new Sample(now, total));
        Sample first = samples.getFirst();
        return now == first.time() ? 0 : (total - first.total()) * 1000.0 / (now - first.time());
    }
}

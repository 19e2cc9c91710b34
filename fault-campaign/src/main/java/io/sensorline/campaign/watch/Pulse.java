package io.sensorline.campaign.watch;

import io.sensorline.campaign.judge.Line;
import io.sensorline.campaign.load.Source;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** Times the arrivals of the trickles on the priority topic. A pause is the time between two of one sensor. */
public final class Pulse {
    private static final class Sensor {
        private int newest = -1;
        private long heardNanos;
        private long longestNanos;
    }

    private final LongSupplier nanoTime;
    private final Map<String, Map<String, Sensor>> byGateway = new HashMap<>();

    public Pulse(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    public synchronized void arrived(Line line) {
        Source source = line.source();
        if (source.way() != Source.Way.TRICKLE) {
            return;
        }
        Sensor sensor = sensors(source.gateway()).computeIfAbsent(source.sensor(line.number()), _ -> new Sensor());
        long now = nanoTime.getAsLong();
        if (sensor.newest >= 0) {
            sensor.longestNanos = Math.max(sensor.longestNanos, now - sensor.heardNanos);
        }
        sensor.heardNanos = now;
        sensor.newest = Math.max(sensor.newest, line.number());
    }

    /** Whether every sensor of the gateway's trickle has been heard with this line number or a later one. */
    public synchronized boolean hasReached(String gateway, int number) {
        return sensors(gateway).values().stream()
                        .filter(sensor -> sensor.newest >= number)
                        .count()
                == Source.TRICKLE_SENSORS;
    }

    /** The longest pause of these gateways' sensors since the last reset, be it over or not. */
    public synchronized Duration longestPause(Collection<String> gateways) {
        long now = nanoTime.getAsLong();
        return Duration.ofNanos(gateways.stream()
                .flatMap(gateway -> sensors(gateway).values().stream())
                .mapToLong(sensor -> Math.max(sensor.longestNanos, now - sensor.heardNanos))
                .max()
                .orElse(0));
    }

    public synchronized void reset() {
        byGateway.values().forEach(sensors -> sensors.values().forEach(sensor -> sensor.longestNanos = 0));
    }

    private Map<String, Sensor> sensors(String gateway) {
        return byGateway.computeIfAbsent(gateway, _ -> new HashMap<>());
    }
}

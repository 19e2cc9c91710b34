package io.sensorline.fleet.state;

import io.sensorline.core.records.MetadataRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** A sensor's {@link SensorFacts}, changed in place: a new object at each report would outlive the young generation. */
final class Totals {
    private static final int MOST_METRICS = 256;

    private static final class Metric {
        final String name;
        final StringBuilder value = new StringBuilder(8);
        Instant time = Instant.MIN;

        Metric(String name) {
            this.name = name.intern();
        }
    }

    String gateway = "";
    long readings;
    Instant lastTime = Instant.MIN;
    Instant lastSeen = Instant.MIN;

    /** About how much heap its metrics take. */
    int bytes;

    private Instant firstTime = Instant.MAX;
    private final List<Metric> metrics = new ArrayList<>(1);

    void restore(SensorFacts facts) {
        gateway = facts.gateway();
        readings = facts.readings();
        firstTime = facts.firstTime();
        lastTime = facts.lastTime();
        lastSeen = facts.lastSeen();
        take(facts.latest());
    }

    void add(MetadataRecord.SensorSummary summary, String through, Instant received) {
        if (!summary.lastTime().isBefore(lastTime)) {
            gateway = through;
            lastTime = summary.lastTime();
        }
        readings += summary.count();
        firstTime = summary.firstTime().isBefore(firstTime) ? summary.firstTime() : firstTime;
        lastSeen = received.isAfter(lastSeen) ? received : lastSeen;
        take(summary.latest());
    }

    SensorFacts facts(String sensor) {
        List<MetadataRecord.Latest> latest = new ArrayList<>(metrics.size());
        metrics.forEach(
                metric -> latest.add(new MetadataRecord.Latest(metric.name, metric.time, metric.value.toString())));
        latest.sort(Comparator.comparing(MetadataRecord.Latest::metric));
        return new SensorFacts(sensor, gateway, readings, firstTime, lastTime, lastSeen, latest);
    }

    int metricCount() {
        return metrics.size();
    }

    boolean measures(Predicate<String> wanted) {
        for (Metric metric : metrics) {
            if (wanted.test(metric.name)) {
                return true;
            }
        }
        return false;
    }

    private void take(List<MetadataRecord.Latest> values) {
        for (int i = 0; i < values.size(); i++) {
            MetadataRecord.Latest latest = values.get(i);
            Metric metric = named(latest.metric(), i);
            if (!latest.time().isBefore(metric.time)) {
                bytes -= metric.value.capacity();
                metric.time = latest.time();
                metric.value.setLength(0);
                bytes += metric.value.append(latest.value()).capacity();
            }
        }
        while (metrics.size() > MOST_METRICS) {
            Metric oldest = Collections.min(
                    metrics,
                    Comparator.<Metric, Instant>comparing(metric -> metric.time).thenComparing(metric -> metric.name));
            metrics.remove(oldest);
            bytes -= bytes(oldest);
        }
    }

    /** The search begins where the metric is if the sensor reports in its usual order. */
    private Metric named(String name, int usual) {
        int count = metrics.size();
        for (int i = 0; i < count; i++) {
            Metric metric = metrics.get((usual + i) % count);
            if (metric.name.equals(name)) {
                return metric;
            }
        }
        Metric metric = new Metric(name);
        metrics.add(metric);
        bytes += bytes(metric);
        return metric;
    }

    /** Its name and its time count as its own, though they are often shared. */
    private static int bytes(Metric metric) {
        return 90 + metric.name.length() + metric.value.capacity();
    }
}

package io.sensorline.fleet.state;

import java.util.function.Predicate;

/** One sensor, heard of or only declared. */
public final class Sensor {
    private final int number;
    private final String id;
    final Totals totals = new Totals();
    Pulse pulse;

    /** The interval that the settings or its gateway declare, or 0. */
    long declared;

    boolean unsaved;

    public Sensor(int number, SensorFacts facts, Pulse pulse) {
        this(number, facts.sensor());
        totals.restore(facts);
        this.pulse = pulse;
    }

    Sensor(int number, String id) {
        this.number = number;
        this.id = id;
        pulse = Pulse.NONE;
    }

    public String id() {
        return id;
    }

    /** Its bit in an {@link Hour}. A forgotten sensor's number is used again. */
    public int number() {
        return number;
    }

    /** A copy. */
    public SensorFacts facts() {
        return totals.facts(id);
    }

    /** The gateway of its latest report, or else of its newest reading. Empty if there is neither. */
    public String gateway() {
        return pulse.via().isEmpty() ? totals.gateway : pulse.via();
    }

    public boolean hasReadings() {
        return totals.readings > 0;
    }

    public int metricCount() {
        return totals.metricCount();
    }

    /** Whether it has a latest value of such a metric. */
    public boolean measures(Predicate<String> metric) {
        return totals.measures(metric);
    }

    /** About how much heap it takes. */
    int bytes() {
        return 400 + id.length() + totals.bytes;
    }

    public Pulse pulse() {
        return pulse;
    }

    /** Whether it is known when to expect it. */
    public boolean isExpected() {
        return declared > 0 || pulse.rhythm().isKnown();
    }

    /** Whether its last three reports were all late. */
    public boolean isLate() {
        return pulse.lateReports() >= 3;
    }

    /** How long it may be quiet: three of its intervals, and no less than the least. */
    public long tolerance(long least) {
        return Math.max(least, 3 * (declared > 0 ? declared : pulse.rhythm().usual()));
    }
}

package io.sensorline.fleet.state;

/** One sensor, heard of or only declared. */
public final class Sensor {
    private final int number;
    SensorFacts facts;
    Pulse pulse;

    /** The interval that the settings or its gateway declare, or 0. */
    long declared;

    boolean unsaved;

    public Sensor(int number, SensorFacts facts, Pulse pulse) {
        this.number = number;
        this.facts = facts;
        this.pulse = pulse;
    }

    public String id() {
        return facts.sensor();
    }

    /** Its bit in an {@link Hour}. A forgotten sensor's number is used again. */
    public int number() {
        return number;
    }

    public SensorFacts facts() {
        return facts;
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

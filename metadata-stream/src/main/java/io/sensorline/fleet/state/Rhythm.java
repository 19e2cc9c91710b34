package io.sensorline.fleet.state;

/**
 * How long a sensor usually goes without reporting: about the longest of its recent gaps.
 *
 * @param gaps how many have been seen, up to those that it takes to judge
 * @param outage what is remembered of the latest gap that was too long
 */
public record Rhythm(int gaps, long usual, long outage) {
    static final Rhythm UNKNOWN = new Rhythm(0, 0, 0);

    private static final int GAPS_TO_JUDGE = 3;

    boolean isKnown() {
        return gaps >= GAPS_TO_JUDGE;
    }

    /** One outage teaches nothing. A second one soon after it shows that the sensor has slowed, or works in bursts. */
    Rhythm after(long gap, boolean tooLong) {
        if (!isKnown()) {
            // The longest of the first gaps may be an outage too.
            return new Rhythm(gaps + 1, Math.max(usual, Math.min(gap, outage)), Math.max(gap, outage));
        }
        return tooLong
                ? new Rhythm(gaps, Math.max(usual, Math.min(gap, outage)), gap)
                : new Rhythm(gaps, Math.max(gap, usual - gap / 8), Math.max(0, outage - gap / 2));
    }
}

package io.sensorline.fleet.state;

import java.util.BitSet;

/**
 * The sensors of one hour of the brokers' clock, by {@linkplain Sensor#number number}.
 *
 * @param onTime those with a report that was not late
 * @param fellSilent those whose report in this hour was followed by a silence, since ended
 */
public record Hour(BitSet reported, BitSet onTime, BitSet fellSilent) {
    public static final long MILLIS = 3_600_000;

    public static Hour empty() {
        return new Hour(new BitSet(), new BitSet(), new BitSet());
    }

    /** Hours are counted from the epoch. */
    public static long of(long millis) {
        return Math.floorDiv(millis, MILLIS);
    }

    /** Removes all but those sensors. */
    public Hour only(BitSet sensors) {
        reported.and(sensors);
        onTime.and(sensors);
        fellSilent.and(sensors);
        return this;
    }

    public void add(Hour other) {
        reported.or(other.reported);
        onTime.or(other.onTime);
        fellSilent.or(other.fellSilent);
    }
}

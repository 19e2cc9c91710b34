package io.sensorline.fleet.state;

/**
 * How a sensor has been reporting. Imports play no part in it.
 *
 * @param via the gateway of its latest report; empty if there has been none
 * @param firstHeard by the brokers' clock, as is {@code heard}
 * @param stamp how long that gateway had {@linkplain Gateway#listened listened} at the latest report
 * @param lateReports how many in a row were late
 */
public record Pulse(String via, long firstHeard, long heard, long stamp, Rhythm rhythm, int lateReports) {
    static final Pulse NONE = new Pulse("", Long.MAX_VALUE, Long.MIN_VALUE, 0, Rhythm.UNKNOWN, 0);

    boolean wasHeard() {
        return firstHeard != Long.MAX_VALUE;
    }

    /** The same, with its quiet time counted from now at that gateway. */
    Pulse awaitedAt(Gateway gateway) {
        return new Pulse(gateway.name(), firstHeard, heard, gateway.listened(), rhythm, lateReports);
    }
}

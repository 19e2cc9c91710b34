package io.sensorline.fleet.state;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.MetadataRecord;
import java.util.List;

/** One gateway. */
public final class Gateway {
    /**
     * What is stored of it besides its facts.
     *
     * @param newest the identity of its newest batch
     * @param heard when the brokers got the batch that was folded last, which a clock's jump may put before others
     */
    public record Progress(String newest, long heard, Beats beats) {
        static final Progress NONE = new Progress("", 0, Beats.NONE);
    }

    private GatewayFacts facts;
    private Progress progress;

    /** For how long nothing has come from it while anything that it sent would have. */
    long quiet;

    boolean unsaved;

    public Gateway(GatewayFacts facts, Progress progress) {
        this.facts = facts;
        this.progress = progress;
    }

    public String name() {
        return facts.gateway();
    }

    public GatewayFacts facts() {
        return facts;
    }

    public Progress progress() {
        return progress;
    }

    public long quiet() {
        return quiet;
    }

    /**
     * For how long it has been known to be passing on whatever its sensors said. They are judged by this and by no
     * clock, so none goes silent through an absence, an outage or a jump. Without heartbeats, any time counts.
     */
    long listened() {
        return progress.beats().listened() + (facts.heartbeat() == null ? quiet : 0);
    }

    /** The time between its heartbeats, or 0. */
    long interval() {
        Heartbeat heartbeat = facts.heartbeat();
        return heartbeat == null ? 0 : heartbeat.intervalSeconds() * 1000;
    }

    List<Heartbeat.Chip> chips() {
        Heartbeat heartbeat = facts.heartbeat();
        return heartbeat == null ? List.of() : heartbeat.sensors();
    }

    /** A router that is catching up takes a gateway's batches out of order. */
    boolean isNewest(String batch) {
        String newest = progress.newest();
        int sequence = batch.lastIndexOf('-') + 1;
        return !newest.regionMatches(0, batch, 0, sequence)
                || batch.length() > newest.length()
                || (batch.length() == newest.length() && batch.compareTo(newest) >= 0);
    }

    void fold(MetadataRecord batch) {
        boolean newest = isNewest(batch.batch());
        Heartbeat heartbeat = newest ? batch.heartbeat() : null;
        Beats beats = progress.beats().plus(facts.heartbeat() == null ? sinceLast(batch) : 0);
        progress = new Progress(
                newest ? batch.batch() : progress.newest(),
                batch.received().toEpochMilli(),
                heartbeat == null ? beats : beats.after(heartbeat, batch));
        facts = facts.after(batch, heartbeat);
        quiet = 0;
        unsaved = true;
    }

    /** By the brokers' clock, so that reading the topic again gives the same, but no more than a jump would spoil. */
    private long sinceLast(MetadataRecord batch) {
        return Math.max(0, Math.min(batch.received().toEpochMilli() - progress.heard(), Math.max(quiet, 30_000)));
    }
}

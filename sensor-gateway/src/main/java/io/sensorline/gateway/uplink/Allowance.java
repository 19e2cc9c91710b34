package io.sensorline.gateway.uplink;

import io.sensorline.core.batch.Envelope;
import io.sensorline.gateway.spool.Batch;

/**
 * How large a batch of several frames may be. Such batches spare the router and the brokers much work. But a batch can
 * never be split, and on a slow link a large one would keep urgent readings waiting, and then time out. So they grow only
 * while they go through quickly.
 */
final class Allowance {
    private static final long QUICK_MILLIS = 2000;
    private static final int GROWTH = 4;

    private int bytes;

    /** Compressed. */
    int bytes() {
        return bytes;
    }

    /** The time counts from the batch's first attempt. */
    void acknowledged(Batch batch, long tookMillis) {
        int proven = Math.min(Envelope.MAX_BYTES, GROWTH * batch.compressed().length);
        bytes = tookMillis > QUICK_MILLIS ? 0 : Math.max(bytes, proven);
    }
}

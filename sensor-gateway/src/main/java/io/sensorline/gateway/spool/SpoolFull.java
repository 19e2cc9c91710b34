package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Lane;
import io.sensorline.service.loop.Holdup;

/** A lane's share of the spool is used up. The input was not accepted, and nothing that was is dropped for it. */
public final class SpoolFull extends Holdup {
    SpoolFull(Lane lane) {
        super("the spool's " + lane.word() + " lane is full, and takes no more until the brokers have taken some");
    }
}

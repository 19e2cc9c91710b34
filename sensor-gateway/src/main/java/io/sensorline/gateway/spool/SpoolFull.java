package io.sensorline.gateway.spool;

import io.sensorline.service.loop.Holdup;

/** A lane's share of the spool, or its disk, is used up. The input was not accepted, and nothing that was is dropped for it. */
public final class SpoolFull extends Holdup {
    SpoolFull(String part) {
        super("the spool's " + part + " is full, and takes no more until the brokers have taken some");
    }
}

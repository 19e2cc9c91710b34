package io.sensorline.broker.node;

/** Something on this machine stands in the node's way. The message says what, and is fit to show as it is. */
public final class CannotStart extends RuntimeException {
    public CannotStart(String message) {
        super(message, null, false, false);
    }
}

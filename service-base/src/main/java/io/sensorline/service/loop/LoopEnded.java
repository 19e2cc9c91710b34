package io.sensorline.service.loop;

/** A fault that only a restart mends. It ends the loop, and the service is then not live. */
public final class LoopEnded extends RuntimeException {
    public LoopEnded(String message, Throwable cause) {
        super(message, cause);
    }
}

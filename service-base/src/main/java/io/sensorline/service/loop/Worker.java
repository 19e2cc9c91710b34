package io.sensorline.service.loop;

/** The body of a loop. One thread makes all the calls. */
public interface Worker {
    /**
     * Does some work, and says how much. After an exception it is called again, a moment later, for ever, unless that
     * is a {@link LoopEnded}.
     */
    int step() throws Exception;

    /** How long to rest after a step that did nothing, unless woken. */
    default long idleMillis() {
        return 250;
    }

    /** Called once, after the last step. */
    default void stop() throws Exception {}
}

package io.sensorline.core.batch;

/**
 * A batch's identity. No clock is part of it, and a cloned SD card cannot give it to new data.
 *
 * @param run random, and new at each start of a gateway
 * @param sequence counts the run's batches from 1, over both lanes
 */
public record BatchId(String run, long sequence) {
    public String text() {
        return run + "-" + sequence;
    }
}

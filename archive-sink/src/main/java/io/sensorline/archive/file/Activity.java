package io.sensorline.archive.file;

/** What the archive is doing, for the work that must keep out of its way. Any thread may ask, and none waits. */
public interface Activity {
    /** Since this process started. */
    long appendedBytes();

    /** Whether every append that was begun has been finished. */
    boolean isSettled();
}

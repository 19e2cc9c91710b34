package io.sensorline.simulation;

/** The death of a simulated process, at the point where it is thrown. No product code catches it. */
final class Crash extends Error {
    Crash() {
        super(null, null, false, false);
    }
}

package io.sensorline.cli.console;

/** Why a command cannot go on, in words that are fit to show as they are. */
public final class Problem extends RuntimeException {
    public Problem(String message) {
        super(message, null, false, false);
    }
}

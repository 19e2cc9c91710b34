package io.sensorline.cli.console;

import io.sensorline.core.settings.BadSettings;
import java.nio.file.Path;

/** Why a command cannot go on, in words that are fit to show as they are. */
public final class Problem extends RuntimeException {
    public Problem(String message) {
        super(message, null, false, false);
    }

    public Problem(Path file, BadSettings bad) {
        this("bad settings (" + file + "):\n"
                + String.valueOf(bad.getMessage()).indent(2).stripTrailing());
    }
}

package io.sensorline.cli.console;

import java.nio.file.Path;

/** For the commands that are printed for the user to paste. */
public final class Shell {
    private Shell() {}

    /** The path as one word. */
    public static String word(Path path) {
        String text = path.toString();
        return text.matches("[\\w./+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}

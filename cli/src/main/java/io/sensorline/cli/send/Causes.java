package io.sensorline.cli.send;

/** Words the causes of rejects for a command's user. */
public final class Causes {
    private Causes() {}

    /** A cause names an option by its key, which here is a flag. */
    public static String withFlags(String cause) {
        return cause.replaceAll("the option \"([a-z-]+)\"", "--$1");
    }
}

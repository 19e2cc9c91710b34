package io.sensorline.cli.install;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** The package that this command runs from. */
public final class Home {
    /** The script that starts any of its programs, and holds their JVM options. */
    public static final String RUN = "bin/sensorline-run";

    private Home() {}

    public static String version() {
        return Home.class.getPackage().getImplementationVersion();
    }

    public static Path resolve(String path) {
        return Path.of(requireNonNull(System.getProperty("package.home"), "package.home, which bin/sensorline sets"))
                .resolve(path);
    }
}

package io.sensorline.service;

import io.sensorline.core.reading.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What the machine that a service runs on says of itself. */
public final class Machine {
    private Machine() {}

    public static String name() {
        return read("/proc/sys/kernel/hostname").orElse("localhost");
    }

    /** On a Pi, such as "Raspberry Pi 3 Model B Rev 1.2". */
    public static String model() {
        return read("/proc/device-tree/model")
                .orElse(System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    }

    /** Milliseconds that no setting of the clock disturbs. */
    public static long monotonicMillis() {
        return System.nanoTime() / 1_000_000;
    }

    /** A short fact that the kernel keeps as a file. */
    public static Optional<String> read(String file) {
        try {
            return Optional.of(Files.readString(Path.of(file)).trim()).filter(Limits::isName);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}

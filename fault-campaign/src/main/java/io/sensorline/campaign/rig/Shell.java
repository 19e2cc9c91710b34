package io.sensorline.campaign.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the system's commands. */
final class Shell {
    private Shell() {}

    /** Runs a script, which finds the arguments in {@code $1} and on. Its first command to fail makes this throw. */
    static void run(String script, Object... arguments) {
        List<String> command = new ArrayList<>(List.of("sh", "-ec", script, "sh"));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command + " failed: " + output.strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw Wait.interrupted(e);
        }
    }
}

package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The README's own commands, typed into a shell. Only their ports are changed, since a real installation may have those. */
final class QuickStart {
    private static final int README_PORT_BASE = 8480;

    private final Sensorline line;

    /** Puts the command in the installation's folder, as {@code ./sensorline}. */
    QuickStart(Sensorline line, Path command) throws IOException {
        this.line = line;
        Files.createSymbolicLink(line.home.resolve("sensorline"), command);
    }

    /** The commands, less their comments, of the first block that comes after the heading. */
    static List<String> under(String heading) throws IOException {
        List<String> commands = Files.readAllLines(Sensorline.CHECKOUT.resolve("README.md")).stream()
                .dropWhile(text -> !text.equals(heading))
                .dropWhile(text -> !text.equals("```sh"))
                .skip(1)
                .takeWhile(text -> !text.equals("```"))
                .map(text -> text.replaceFirst(" +#.*", ""))
                .toList();
        assertThat(commands).as("the README's commands under %s", heading).isNotEmpty();
        return commands;
    }

    /** The shell becomes the command, so that a signal reaches it. */
    ProcessBuilder shell(String command) {
        String moved = command.replace(":" + README_PORT_BASE, ":" + line.portBase)
                .replace("./sensorline up", "./sensorline up --port-base " + line.portBase);
        return line.atHome(List.of("sh", "-c", command.startsWith("./") ? "exec " + moved : moved));
    }

    /** Returns all that they print. */
    String type(List<String> commands) throws Exception {
        StringBuilder printed = new StringBuilder();
        for (String command : commands) {
            printed.append(line.succeed(shell(command)));
        }
        return printed.toString();
    }
}

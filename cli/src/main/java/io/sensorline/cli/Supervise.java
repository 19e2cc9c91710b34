package io.sensorline.cli;

import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Program;
import io.sensorline.cli.install.Supervisor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The process that {@code up} leaves behind. */
@Command(name = "supervise", hidden = true)
final class Supervise implements Callable<Integer> {
    @Parameters(index = "0")
    Path dir = Path.of("");

    @Parameters(index = "1..*")
    List<Program> programs = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        new Supervisor(Installation.find(dir).orElseThrow(), programs).run();
        return 0;
    }
}

package io.sensorline.campaign.rig;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One program on one machine. While it is meant to run, {@link #revive} does for it what systemd would. */
public final class Service {
    private final Role role;
    private final Machine machine;
    private final int httpPort;
    private final List<String> command;
    private final Path scratch;
    private final Path log;
    private @Nullable Process process;
    private boolean closed;
    private int exits;

    Service(Role role, Machine machine, int httpPort, List<String> command, Path scratch, Path log) {
        this.role = role;
        this.machine = machine;
        this.httpPort = httpPort;
        this.command = command;
        this.scratch = scratch;
        this.log = log;
    }

    static String name(Role role, Machine machine) {
        return machine.name() + "-" + role.name().toLowerCase(Locale.ROOT);
    }

    public Role role() {
        return role;
    }

    public Machine machine() {
        return machine;
    }

    public Path log() {
        return log;
    }

    public URI url(String path) {
        return URI.create("https://" + machine.address() + ":" + httpPort + path);
    }

    /** How often it has ended with no signal from the campaign. */
    public synchronized int exits() {
        return exits;
    }

    public synchronized void start() {
        if (closed || process != null) {
            return;
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().put("TMPDIR", scratch.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try {
            Files.createDirectories(scratch);
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public synchronized void kill() {
        end(Process::destroyForcibly);
    }

    /** Asks it to stop, and waits until it has. */
    public synchronized void stop() {
        end(Process::destroy);
    }

    public void freeze() {
        signal("STOP");
    }

    public void thaw() {
        signal("CONT");
    }

    synchronized void revive() {
        if (process != null && !process.isAlive()) {
            exits++;
            process = null;
            start();
        }
    }

    synchronized void close() {
        closed = true;
        kill();
    }

    private synchronized void signal(String name) {
        if (process != null) {
            Shell.run("kill -$1 $2 || ! kill -0 $2", name, process.pid());
        }
    }

    private void end(Consumer<Process> how) {
        Process ending = process;
        if (ending != null) {
            how.accept(ending);
            Wait.until(this + " to end", () -> !ending.isAlive());
            process = null;
        }
    }

    @Override
    public String toString() {
        return name(role, machine);
    }
}

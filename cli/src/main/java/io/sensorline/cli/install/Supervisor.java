package io.sensorline.cli.install;

import io.sensorline.cli.probe.Health;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.disk.FolderLock;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps an installation's programs running: restarts one that exits, or that says it is not live. */
public final class Supervisor {
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_PER_CHECK = 50;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private final Installation installation;
    private final Target target;
    private final Processes processes;
    private final List<Child> children;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CountDownLatch stopped = new CountDownLatch(1);

    public Supervisor(Installation installation, List<Program> programs) {
        this.installation = installation;
        this.target = Target.of(installation);
        this.processes = new Processes(installation);
        this.children = programs.stream().map(Child::new).toList();
    }

    /** Returns after SIGTERM, once the programs have stopped. */
    @SuppressWarnings("try") // The lock is only held.
    public void run() throws IOException, InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait));
        try (FolderLock lock = new FolderLock(installation.runDir(), Processes.SUPERVISOR)) {
            long tick = 0;
            List<Processes.Entry> listed = List.of();
            do {
                try {
                    for (Child child : children) {
                        child.tend(tick % TICKS_PER_CHECK == TICKS_PER_CHECK - 1);
                    }
                    listed = list(listed);
                } catch (IOException e) {
                    // A full disk, most likely: the programs outlast that, and so must their supervisor.
                    log(e.toString());
                    stopping.await(5, TimeUnit.SECONDS);
                }
                tick++;
            } while (!stopping.await(TICK_MILLIS, TimeUnit.MILLISECONDS));
            processes.stopPrograms();
        } finally {
            stopped.countDown();
        }
    }

    private List<Processes.Entry> list(List<Processes.Entry> before) throws IOException {
        List<Processes.Entry> entries = new ArrayList<>();
        entries.add(new Processes.Entry(
                Processes.SUPERVISOR, ProcessHandle.current().pid(), 0));
        children.forEach(child -> child.entry().ifPresent(entries::add));
        if (!entries.equals(before)) {
            processes.list(entries);
        }
        return entries;
    }

    private void stopAndWait() {
        stopping.countDown();
        try {
            stopped.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void log(String event) {
        System.out.println(Instant.now() + " " + event);
    }

    private final class Child {
        private final Program program;
        private @Nullable Process process;
        private long startedAt;
        private int restarts;
        private Duration gap = Duration.ofSeconds(1);

        Child(Program program) {
            this.program = program;
        }

        Optional<Processes.Entry> entry() {
            return Optional.ofNullable(process)
                    .map(running -> new Processes.Entry(program.processName(), running.pid(), restarts));
        }

        void tend(boolean check) throws IOException {
            if (process == null) {
                start();
            } else if (!process.isAlive()) {
                restartIfDue(process.exitValue());
            } else if (check) {
                Launch.rotateLog(installation, program.processName());
                if (Health.saysItIsDead(target.endpoint(program))) {
                    log(program.processName() + " is not live");
                    process.destroyForcibly();
                }
            }
        }

        /** One that keeps dying as it starts is started less and less often. */
        private void restartIfDue(int exitValue) throws IOException {
            Duration sinceStart = Duration.ofNanos(System.nanoTime() - startedAt);
            if (sinceStart.compareTo(gap) >= 0) {
                boolean ranWell = sinceStart.compareTo(LONGEST_WAIT.multipliedBy(2)) > 0;
                gap = ranWell ? Duration.ofSeconds(1) : Collections.min(List.of(gap.multipliedBy(2), LONGEST_WAIT));
                log(program.processName() + " exited with " + exitValue + ", and is started again");
                start();
                restarts++;
            }
        }

        private void start() throws IOException {
            process = Launch.program(installation, program);
            startedAt = System.nanoTime();
        }
    }
}

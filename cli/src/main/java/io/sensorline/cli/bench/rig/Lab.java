package io.sensorline.cli.bench.rig;

import io.sensorline.cli.deploy.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** Owns all that a run has started. Suites that ask for the same shape share a testbed. */
public final class Lab {
    /** In cores. An idle installation takes well under this. */
    private static final double QUIET = 0.3;

    private static final int LONGEST_WAIT_FOR_QUIET = 120;

    private final Path dir;
    private final Deque<AutoCloseable> open = new ConcurrentLinkedDeque<>();
    private final List<Carrier> peers = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();
    private @Nullable Testbed shared;
    private boolean hasPeers;

    /** All in the folder is the lab's to delete. */
    public Lab(Path dir) {
        this.dir = dir;
    }

    public Path folder(String name) throws IOException {
        return Files.createDirectories(dir.resolve(name));
    }

    /** A running testbed, which an earlier suite may have used. */
    public Testbed testbed(Testbed.Shape shape) throws IOException, InterruptedException {
        if (shared == null || !shared.shape().equals(shape)) {
            clear();
            Testbed started = unstarted(shape);
            started.start();
            shared = started;
        }
        return shared;
    }

    /** For a suite that has called {@link #clear()}, and has something to put in place before the start. */
    public Testbed unstarted(Testbed.Shape shape) {
        return own(new Testbed(dir.resolve("sensorline"), shape));
    }

    public <T extends AutoCloseable> T own(T resource) {
        open.push(resource);
        return resource;
    }

    /** Those of Connect and rsyslog that can run here. They run until the testbed is replaced. */
    public List<Carrier> peers() throws IOException, InterruptedException {
        if (!hasPeers) {
            hasPeers = true;
            StockKafka kafka = own(new StockKafka(dir.resolve("peers")));
            kafka.start();
            Optional<String> mvn = Child.find("mvn");
            Optional<String> rsyslogd = Child.find("rsyslogd");
            Optional<String> kcat = Child.find("kcat");
            if (mvn.isPresent()) {
                peers.add(new Connect(kafka, mvn.get()));
            } else {
                missing.add("Connect, which is fetched with Maven (apt install maven)");
            }
            if (rsyslogd.isPresent() && kcat.isPresent() && Rsyslog.hasKafkaModule(rsyslogd.get(), folder("probe"))) {
                peers.add(new Rsyslog(kafka, rsyslogd.get(), kcat.get()));
            } else {
                missing.add("rsyslog (apt install rsyslog-kafka kcat)");
            }
        }
        return List.copyOf(peers);
    }

    /** The peers that could not be run, each with what it needs. */
    public List<String> missingPeers() {
        return List.copyOf(missing);
    }

    /** Waits out the work that a run has left behind, such as history and compiling, so that the next does not pay for it. */
    public static void awaitQuiet(List<Child> processes) throws InterruptedException {
        for (int tries = 0; tries < 2 * LONGEST_WAIT_FOR_QUIET; tries++) {
            if (cores(processes, 500) < QUIET) {
                return;
            }
        }
    }

    /** How many cores the processes keep busy over the next milliseconds. */
    public static double cores(List<Child> processes, long millis) throws InterruptedException {
        double before = cpuSeconds(processes);
        Thread.sleep(millis);
        return (cpuSeconds(processes) - before) * 1000 / millis;
    }

    public static double cpuSeconds(List<Child> processes) {
        return processes.stream().mapToDouble(Child::cpuSeconds).sum();
    }

    /** Stops everything, and leaves the logs. Any thread may call it. */
    public synchronized void stop() {
        while (!open.isEmpty()) {
            try {
                open.pop().close();
            } catch (Exception e) {
                System.err.println("sensorline: " + e);
            }
        }
    }

    /** Stops everything, and deletes what it stored. */
    public void clear() throws IOException {
        stop();
        shared = null;
        hasPeers = false;
        peers.clear();
        missing.clear();
        Folders.delete(dir);
    }
}

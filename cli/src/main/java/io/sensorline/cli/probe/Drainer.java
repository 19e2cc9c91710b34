package io.sensorline.cli.probe;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.install.Processes;
import io.sensorline.core.intake.Backlog;
import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Group;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Follows all that has been accepted to the end, a stage at a time. Each stage must reach where its input ended when the
 * stage before it finished, so this returns even while new readings keep coming.
 */
public final class Drainer {
    private static final long PAUSE_MILLIS = 50;

    /** Says what is left of a stage, or nothing once it is done. */
    private interface Stage {
        Optional<String> left() throws IOException, InterruptedException;
    }

    private final Target target;
    private final @Nullable Duration timeout;
    private final long started = System.nanoTime();

    public Drainer(Target target, @Nullable Duration timeout) {
        this.target = target;
        this.timeout = timeout;
    }

    public static Backlog backlog(Endpoint gateway) throws IOException {
        Http answer = gateway.get("/api/backlog", Duration.ofSeconds(5));
        if (answer.status() != 200) {
            throw new IOException("the gateway answered " + answer.status());
        }
        return answer.as(Backlog.class);
    }

    public void drain() throws IOException, InterruptedException {
        try (Cluster cluster = new Cluster(target.kafka());
                Progress progress = new Progress()) {
            for (Endpoint gateway : target.all(Role.SENSOR_GATEWAY)) {
                finish(gateway.name(), onceReady(List.of(gateway), () -> spool(gateway)), progress);
            }
            finish(Role.PRIORITY_ROUTER, consuming(Group.MAIN_LOOP, cluster), progress);
            finish(Role.PRIORITY_ROUTER, consuming(Group.FAST_LOOP, cluster), progress);
            finish(Role.ARCHIVE_SINK, consuming(Group.ARCHIVE_SINK, cluster), progress);
            finish(Role.METADATA_STREAM, saving(consuming(Group.METADATA_STREAM, cluster)), progress);
        }
    }

    private static Optional<String> spool(Endpoint gateway) throws IOException {
        Backlog backlog = backlog(gateway);
        return backlog.spooledLines() + backlog.unreadBytes() == 0
                ? Optional.empty()
                : Optional.of("%,d lines to send, %,d bytes to read"
                        .formatted(backlog.spooledLines(), backlog.unreadBytes()));
    }

    private static Stage consuming(Group group, Cluster cluster) {
        Map<TopicPartition, Long> ends = new HashMap<>();
        return () -> {
            try {
                if (ends.isEmpty()) {
                    ends.putAll(cluster.ends(group.topics()));
                }
                long lag = cluster.lag(group, ends);
                return lag == 0 ? Optional.empty() : Optional.of("%,d records behind".formatted(lag));
            } catch (Problem noAnswer) {
                return Optional.ofNullable(noAnswer.getMessage());
            }
        };
    }

    /** To spare its card, metadata-stream saves, and so commits, only every few minutes unless it is asked to. */
    private Stage saving(Stage stage) {
        AtomicInteger rounds = new AtomicInteger();
        return () -> {
            Optional<String> left = stage.left();
            if (left.isPresent() && rounds.getAndIncrement() % 10 == 0) {
                for (Endpoint fleet : target.all(Role.METADATA_STREAM)) {
                    fleet.post("/api/save", Map.of(), new byte[0]);
                }
            }
            return left;
        };
    }

    /** Until a consumer has been ready, its group's offsets may be those of an earlier life. One of several will do. */
    private static Stage onceReady(List<Endpoint> programs, Stage stage) {
        AtomicBoolean wasReady = new AtomicBoolean(programs.isEmpty());
        return () -> {
            List<String> problems = new ArrayList<>();
            for (Endpoint program : programs) {
                if (!wasReady.get()) {
                    Health health = Health.of(program);
                    wasReady.set(health.ready());
                    problems.addAll(health.problems());
                }
            }
            return wasReady.get() ? stage.left() : Optional.of(String.join("; ", problems));
        };
    }

    private void finish(Role role, Stage stage, Progress progress) throws IOException, InterruptedException {
        finish(role.label(), onceReady(target.all(role), stage), progress);
    }

    private void finish(String name, Stage stage, Progress progress) throws IOException, InterruptedException {
        for (int round = 1; ; round++) {
            Optional<String> left;
            try {
                left = stage.left();
            } catch (IOException e) {
                left = Optional.of("it does not answer");
            }
            if (left.isEmpty()) {
                return;
            }
            String state = name + ": " + left.get();
            progress.show("Waiting for " + state);
            if (timeout != null && System.nanoTime() - started > timeout.toNanos()) {
                throw new Problem("not drained in time; " + state + ". \"sensorline status\" says what holds it up");
            }
            if (round % 10 == 0
                    && target.local().isPresent()
                    && !new Processes(target.local().get()).anyAlive()) {
                throw new Problem("the installation has stopped; " + state);
            }
            Thread.sleep(PAUSE_MILLIS);
        }
    }
}

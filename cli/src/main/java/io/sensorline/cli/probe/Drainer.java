package io.sensorline.cli.probe;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Processes;
import io.sensorline.cli.install.Program;
import io.sensorline.core.intake.Backlog;
import io.sensorline.core.topics.Group;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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

    private final Installation installation;
    private final @Nullable Duration timeout;
    private final long started = System.nanoTime();

    public Drainer(Installation installation, @Nullable Duration timeout) {
        this.installation = installation;
        this.timeout = timeout;
    }

    public static Backlog backlog(Installation installation) throws IOException {
        Http answer = Http.get(installation.url(Program.SENSOR_GATEWAY).resolve("/api/backlog"), Duration.ofSeconds(5));
        if (answer.status() != 200) {
            throw new IOException("the gateway answered " + answer.status());
        }
        return answer.as(Backlog.class);
    }

    public void drain() throws IOException, InterruptedException {
        try (Cluster cluster = new Cluster(installation.bootstrap());
                Progress progress = new Progress()) {
            finish(Program.SENSOR_GATEWAY, this::spool, progress);
            finish(Program.PRIORITY_ROUTER, consuming(Group.MAIN_LOOP, cluster), progress);
            finish(Program.PRIORITY_ROUTER, consuming(Group.FAST_LOOP, cluster), progress);
            finish(Program.ARCHIVE_SINK, consuming(Group.ARCHIVE_SINK, cluster), progress);
            finish(Program.METADATA_STREAM, consuming(Group.METADATA_STREAM, cluster), progress);
        }
    }

    private Optional<String> spool() throws IOException {
        Backlog backlog = backlog(installation);
        return backlog.spooledLines() + backlog.unreadBytes() == 0
                ? Optional.empty()
                : Optional.of("%,d lines to send, %,d bytes to read"
                        .formatted(backlog.spooledLines(), backlog.unreadBytes()));
    }

    private static Stage consuming(Group group, Cluster cluster) {
        Map<TopicPartition, Long> ends = new HashMap<>();
        return () -> {
            if (ends.isEmpty()) {
                ends.putAll(cluster.ends(group.topics()));
            }
            long lag = cluster.lag(group, ends);
            return lag == 0 ? Optional.empty() : Optional.of("%,d records behind".formatted(lag));
        };
    }

    private void finish(Program program, Stage stage, Progress progress) throws IOException, InterruptedException {
        for (int round = 1; ; round++) {
            Optional<String> left;
            try {
                // Until a consumer is reading, its group's offsets may be those of an earlier life.
                Health health = Health.of(installation.url(program));
                left = health.ready() ? stage.left() : Optional.of(String.join("; ", health.problems()));
            } catch (IOException e) {
                left = Optional.of("it does not answer");
            } catch (Problem e) {
                left = Optional.ofNullable(e.getMessage());
            }
            if (left.isEmpty()) {
                return;
            }
            String state = program.processName() + ": " + left.get();
            progress.show("Waiting for " + state);
            if (timeout != null && System.nanoTime() - started > timeout.toNanos()) {
                throw new Problem("not drained in time; " + state + ". \"sensorline status\" says what holds it up");
            }
            if (round % 10 == 0 && !new Processes(installation).anyAlive()) {
                throw new Problem("the installation has stopped; " + state);
            }
            Thread.sleep(PAUSE_MILLIS);
        }
    }
}

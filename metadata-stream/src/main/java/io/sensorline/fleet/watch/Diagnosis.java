package io.sensorline.fleet.watch;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.topics.Group;
import io.sensorline.fleet.cluster.Pipeline;
import io.sensorline.fleet.cluster.Replicas;
import io.sensorline.fleet.cluster.Stage;
import io.sensorline.fleet.questions.GatewayStatus;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.questions.SensorStatus;
import io.sensorline.fleet.state.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** Puts what is known of the pipeline and the fleet into words. */
public final class Diagnosis {
    private static final long SKEW_SECONDS = 30;

    private final Present present;
    private final long silenceSeconds;

    public Diagnosis(Present present, Duration silence) {
        this.present = present;
        silenceSeconds = silence.toSeconds();
    }

    public List<Problem> of(Pipeline pipeline) {
        List<Problem> problems = new ArrayList<>();
        Replicas replicas = pipeline.replicas();
        if (replicas != null) {
            check(replicas, problems);
        }
        pipeline.stages().forEach(stage -> check(stage, problems));
        present.gateways().stream()
                .filter(gateway -> gateway.state() != State.RETIRED)
                .forEach(gateway -> check(gateway, problems));
        for (SensorStatus sensor : present.sensors(State.SILENT, Integer.MAX_VALUE)) {
            String text = "Sensor " + sensor.sensor() + " on " + sensor.gateway() + " has not reported for over "
                    + span(requireNonNullElse(sensor.silentAfterSeconds(), silenceSeconds));
            problems.add(new Problem(Problem.Kind.SENSOR_SILENT, sensor.sensor(), text));
        }
        for (SensorStatus sensor : present.sensors(State.NEVER, Integer.MAX_VALUE)) {
            String text = "Sensor " + sensor.sensor() + " is declared, and has never reported";
            problems.add(new Problem(Problem.Kind.SENSOR_NEVER, sensor.sensor(), text));
        }
        return problems;
    }

    /** Whether it is too soon to tell anybody: a declared sensor needs time for its first report. */
    boolean isEarly(Problem problem) {
        return problem.kind() == Problem.Kind.SENSOR_NEVER && !present.hasHadTime(problem.subject());
    }

    private static void check(Replicas replicas, List<Problem> problems) {
        if (!replicas.quorum()) {
            problems.add(new Problem(
                    Problem.Kind.QUORUM_LOST,
                    "",
                    "The brokers have no quorum, or cannot be reached. Gateways keep readings in their spools"));
            return;
        }
        for (Replicas.Broker broker : replicas.brokers()) {
            if (!broker.up() || broker.inSync() < broker.replicas()) {
                String text = "Broker " + broker.id() + (broker.up() ? " is catching up" : " is down");
                problems.add(new Problem(Problem.Kind.BROKER_DOWN, Integer.toString(broker.id()), text));
            }
        }
    }

    private void check(Stage stage, List<Problem> problems) {
        String name = stage.stage();
        String waiting = count(stage.lag(), "record");
        if (name.equals(Stage.nameOf(Group.ARCHIVE_SINK)) && !stage.running()) {
            problems.add(new Problem(
                    Problem.Kind.ARCHIVE_OFF, name, "archive-sink is off. The brokers keep " + waiting + " for it"));
        } else if (name.equals(Stage.nameOf(Group.MAIN_LOOP)) && stage.stalledSeconds() > silenceSeconds / 2) {
            problems.add(new Problem(
                    Problem.Kind.ROUTER_STALLED, "", "No router is passing readings on. The brokers keep " + waiting));
        } else if (name.equals(Stage.nameOf(Group.FAST_LOOP)) && !stage.running()) {
            problems.add(new Problem(
                    Problem.Kind.ROUTER_OFF, name, "No router is running, so urgent readings set off no alarm"));
        } else if (stage.lagSeconds() > silenceSeconds / 2) {
            String text = name + " is " + span(stage.lagSeconds()) + " behind, with " + waiting + " to read";
            problems.add(new Problem(Problem.Kind.STAGE_BEHIND, name, text));
        }
    }

    private static void check(GatewayStatus gateway, List<Problem> problems) {
        BiConsumer<Problem.Kind, String> add = (kind, text) ->
                problems.add(new Problem(kind, gateway.gateway(), "Gateway " + gateway.gateway() + " " + text));
        String absence = " for " + span(gateway.quietSeconds()) + ", with " + count(gateway.sensors(), "sensor");
        if (gateway.state() == State.SILENT) {
            add.accept(Problem.Kind.GATEWAY_SILENT, "has been silent" + absence);
        } else if (gateway.state() == State.AWAY) {
            add.accept(Problem.Kind.GATEWAY_AWAY, "has been away" + absence);
        }
        Heartbeat heartbeat = gateway.heartbeat();
        if (heartbeat == null) {
            return;
        }
        if (gateway.spoolFilling()) {
            long percent = 100 * heartbeat.spoolBytes() / Math.max(1, heartbeat.spoolLimit());
            add.accept(Problem.Kind.SPOOL_FILLING, "has filled " + percent + "% of its spool");
        }
        Double skew = gateway.skewSeconds();
        if (heartbeat.unsureClock() != null) {
            add.accept(
                    Problem.Kind.CLOCK_UNSURE,
                    "does not know the time, and holds back "
                            + count(heartbeat.unsureClock().heldLines(), "reading") + ": "
                            + heartbeat.unsureClock().why());
        } else if (skew != null && Math.abs(skew) > SKEW_SECONDS) {
            add.accept(
                    Problem.Kind.CLOCK_OFF,
                    "has a clock " + span(Math.round(Math.abs(skew))) + (skew > 0 ? " ahead of" : " behind")
                            + " the brokers'");
        }
        for (Heartbeat.Chip chip : heartbeat.sensors()) {
            if (chip.fault() != null) {
                String text = "Sensor " + chip.sensor() + " on " + gateway.gateway() + " has a fault: " + chip.fault();
                problems.add(new Problem(Problem.Kind.CHIP_FAULT, chip.sensor(), text));
            }
        }
    }

    static String count(long count, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
    }

    private static String span(long seconds) {
        if (seconds < 120) {
            return seconds + " s";
        }
        if (seconds < 2 * 3600) {
            return seconds / 60 + " min";
        }
        return seconds < 2 * 86_400 ? seconds / 3600 + " h" : seconds / 86_400 + " days";
    }
}

package io.sensorline.fleet.gauges;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.settings.Settings;
import io.sensorline.fleet.cluster.ClusterWatch;
import io.sensorline.fleet.cluster.Pipeline;
import io.sensorline.fleet.cluster.Replicas;
import io.sensorline.fleet.cluster.Stage;
import io.sensorline.fleet.questions.Census;
import io.sensorline.fleet.questions.GatewayStatus;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.questions.SensorStatus;
import io.sensorline.fleet.state.State;
import io.sensorline.fleet.watch.Overviews;
import io.sensorline.service.loop.Worker;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The loop that keeps the gauges up to date, so that a scrape waits for nothing. */
@Singleton
public final class Gauges implements Worker {
    private final Present present;
    private final ClusterWatch cluster;
    private final Overviews overviews;
    private final MeterRegistry meters;
    private final int cap;
    private final Map<String, Family> families = new HashMap<>();
    private long omitted;

    Gauges(Present present, ClusterWatch cluster, Overviews overviews, MeterRegistry meters, Settings settings) {
        this.present = present;
        this.cluster = cluster;
        this.overviews = overviews;
        this.meters = meters;
        cap = settings.fleet().series();
    }

    @Override
    public int step() {
        omitted = 0;
        Census census = present.census();
        overviews.note(census);
        sensors(census);
        gateways();
        pipeline(cluster.pipeline());
        family("series.omitted", "Series by sensor or gateway that the cap leaves out")
                .set(omitted);
        return 0;
    }

    @Override
    public long idleMillis() {
        return 5000;
    }

    private void sensors(Census census) {
        Map<Tags, Number> states = new HashMap<>();
        census.states().forEach((state, count) -> states.put(Tags.of("state", state.word()), count));
        family("sensors", "Sensors in each state").set(states);
        family("reporting.ratio", "The share of the expected sensors that are reporting")
                .set(requireNonNullElse(census.share(), Double.NaN));
        family("late.sensors", "Sensors whose last three reports were late").set(census.late());

        Map<Tags, Number> silent = new HashMap<>();
        for (SensorStatus sensor : present.sensors(State.SILENT, cap)) {
            silent.put(Tags.of("sensor", sensor.sensor(), "gateway", requireNonNullElse(sensor.gateway(), "")), 1);
        }
        omitted += Math.max(0, census.count(State.SILENT) - cap);
        family("sensor.silent", "1 for each sensor that is silent").set(silent);

        Map<Tags, Number> values = new HashMap<>();
        Present.Values latest = present.values(cap);
        latest.some()
                .forEach(each -> values.put(
                        Tags.of(
                                "sensor",
                                each.getKey(),
                                "metric",
                                each.getValue().metric()),
                        Double.valueOf(each.getValue().value())));
        omitted += latest.total() - values.size();
        family("sensor.value", "The latest value of each metric of each sensor").set(values);
    }

    private void gateways() {
        List<GatewayStatus> all = present.gateways().stream()
                .filter(gateway -> gateway.heartbeat() != null && gateway.state() != State.RETIRED)
                .toList();
        // A cap of 0 turns off the series by sensor, and alerts still need these.
        List<GatewayStatus> some = all.stream().limit(Math.max(cap, 100)).toList();
        omitted += 6L * (all.size() - some.size());
        Function<GatewayStatus, Heartbeat> heartbeat = gateway -> requireNonNull(gateway.heartbeat());
        Map<Tags, GatewayStatus> gateways = labelled(some, "gateway", GatewayStatus::gateway);
        set(
                "gateway.silent",
                "1 while the gateway is silent",
                gateways,
                gateway -> gateway.state() == State.SILENT ? 1 : 0);
        set(
                "gateway.quiet.seconds",
                "For how long nothing has come from the gateway",
                gateways,
                GatewayStatus::quietSeconds);
        set(
                "gateway.spool.bytes",
                "What its spool held at its last heartbeat",
                gateways,
                heartbeat.andThen(Heartbeat::spoolBytes));
        set("gateway.spool.limit.bytes", "What its spool may hold", gateways, heartbeat.andThen(Heartbeat::spoolLimit));
        set(
                "gateway.clock.skew.seconds",
                "The gateway's clock less the brokers'",
                gateways,
                gateway -> requireNonNullElse(gateway.skewSeconds(), Double.NaN));
        set(
                "gateway.chip.faults",
                "Its chips that give no readings",
                gateways,
                heartbeat.andThen(beat -> beat.sensors().stream()
                        .filter(chip -> chip.fault() != null)
                        .count()));
    }

    private void pipeline(Pipeline pipeline) {
        Map<Tags, Stage> stages = labelled(pipeline.stages(), "stage", Stage::stage);
        set("lag.records", "Offsets that the stage has yet to pass", stages, Stage::lag);
        set(
                "lag.seconds",
                "For how long the stage's oldest unread record has been seen waiting",
                stages,
                Stage::lagSeconds);
        Replicas replicas = pipeline.replicas();
        if (replicas != null) {
            family("brokers", "Brokers that are up")
                    .set(replicas.brokers().stream().filter(Replicas.Broker::up).count());
            family("quorum", "1 while every partition can be written").set(replicas.quorum() ? 1 : 0);
            family("partitions", "Partitions in each state")
                    .set(Map.of(
                            Tags.of("state", "in_sync"), replicas.inSync(),
                            Tags.of("state", "under_replicated"), replicas.underReplicated(),
                            Tags.of("state", "unwritable"), replicas.unwritable()));
        }
    }

    private static <T> Map<Tags, T> labelled(List<T> things, String label, Function<T, String> name) {
        return things.stream().collect(Collectors.toMap(thing -> Tags.of(label, name.apply(thing)), thing -> thing));
    }

    private <T> void set(String name, String description, Map<Tags, T> things, Function<T, ? extends Number> value) {
        Map<Tags, Number> series = new HashMap<>();
        things.forEach((tags, thing) -> series.put(tags, value.apply(thing)));
        family(name, description).set(series);
    }

    private Family family(String name, String description) {
        return families.computeIfAbsent(name, _ -> new Family(name, description, meters));
    }
}

package io.sensorline.cli.bench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.bench.load.Lookout;
import io.sensorline.cli.bench.load.Schedule;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Until;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Health;
import io.sensorline.cli.probe.Http;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Measures a user's installation with marked readings, which are not archived or counted, and notify nobody. */
public final class OwnInstallation {
    private static final List<Integer> RATES = List.of(5, 20);
    private static final int SECONDS = 8;

    private final Target target;
    private final Findings findings;
    private final boolean hasKafka;

    public OwnInstallation(Target target, Findings findings) {
        this.target = target;
        this.findings = findings;
        hasKafka = !target.brokers().isEmpty();
    }

    public void run(int lines) throws IOException, InterruptedException {
        findings.say(
                hasKafka
                        ? "Marked readings are followed from a request to a consumer of each topic, and counted there."
                        : "Only a gateway is known, so readings are followed as far as its spool. With --client, they are followed to a consumer.");
        if (target.all(Role.SENSOR_GATEWAY).isEmpty()) {
            throw new Problem("the address of no gateway is known. Give --url");
        }
        for (Endpoint gateway : target.all(Role.SENSOR_GATEWAY)) {
            Health health = Health.of(gateway);
            if (!health.ready()) {
                throw new Problem(gateway.url() + " is not ready: " + String.join("; ", health.problems()));
            }
            findings.heading(gateway.name());
            findings.say("In ms: mean / median / 99th percentile / maximum.");
            findings.table("requests a second", "to the answer", "to the priority topic", "to the readings topic");
            for (int rate : RATES) {
                delays(gateway, rate);
            }
            findings.say(String.format(
                    Locale.ROOT,
                    "A backlog of %,d readings passed at %s a second.",
                    lines,
                    Figures.text(throughput(gateway, lines))));
        }
    }

    @SuppressWarnings("try") // The lookouts work by themselves.
    private void delays(Endpoint gateway, int rate) throws IOException, InterruptedException {
        Schedule schedule = new Schedule(rate, SECONDS);
        Schedule.Arrivals answered = schedule.arrivals();
        Schedule.Arrivals urgent = schedule.arrivals();
        Schedule.Arrivals ordinary = schedule.arrivals();
        Lookout.Numbers priority = record -> isMarked(record) ? Lookout.PRIORITY.of(record) : LongStream.empty();
        try (Lookout fast = watch(Topic.PRIORITY, priority, urgent);
                Lookout slow = watch(Topic.READINGS, record -> values(record, Lane.ORDINARY.word()), ordinary)) {
            schedule.run(
                    (from, to) -> {
                        for (int place = from; place < to; place++) {
                            post(gateway, "mark=" + schedule.number(place));
                            answered.add(schedule.number(place), System.nanoTime());
                        }
                    },
                    () -> true);
            findings.row(
                    rate,
                    DelayByRate.describe(answered.delays(1)),
                    hasKafka ? DelayByRate.describe(urgent.delays(1)) : "",
                    hasKafka ? DelayByRate.describe(ordinary.delays(1)) : "");
        }
    }

    @SuppressWarnings("try") // The lookout works by itself.
    private double throughput(Endpoint gateway, int lines) throws IOException, InterruptedException {
        Schedule all = new Schedule(lines, 1);
        Schedule.Arrivals arrivals = all.arrivals();
        try (Lookout lookout = watch(Topic.READINGS, record -> values(record, Marker.FILLER), arrivals)) {
            long started = System.nanoTime();
            for (int place = 0; place < lines; place += Marker.MOST_FILLER) {
                post(gateway, "mark=" + all.number(place) + "&filler=" + Math.min(Marker.MOST_FILLER, lines - place));
            }
            if (hasKafka) {
                arrivals.await(lines, 1);
            }
            return lines / Until.secondsSince(started);
        }
    }

    private @Nullable Lookout watch(Topic topic, Lookout.Numbers numbers, Schedule.Arrivals arrivals) {
        return hasKafka ? Lookout.topic(target.kafka(), topic.topicName(), numbers, arrivals) : null;
    }

    private static void post(Endpoint gateway, String query) throws IOException {
        Http answer = gateway.post("/api/marks?" + query, Map.of(), new byte[0]);
        if (answer.status() != 202) {
            throw new Problem(gateway.name() + " answered " + answer.status() + " " + new String(answer.body(), UTF_8));
        }
    }

    private static boolean isMarked(ConsumerRecord<byte[], byte[]> record) {
        return record.key() != null && new String(record.key(), UTF_8).startsWith(Marker.SENSOR);
    }

    private static LongStream values(ConsumerRecord<byte[], byte[]> record, String metric) throws IOException {
        return !isMarked(record)
                ? LongStream.empty()
                : new ReadingsReader()
                        .read(record.value()).stream()
                                .filter(reading -> reading.sensor().equals(Marker.SENSOR)
                                        && reading.metric().equals(metric))
                                .mapToLong(reading -> Long.parseLong(reading.value()));
    }
}

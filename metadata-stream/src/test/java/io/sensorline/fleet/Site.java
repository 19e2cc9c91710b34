package io.sensorline.fleet;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.records.MetadataWriter;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.webhook.Notification;
import io.sensorline.fleet.cluster.Pipeline;
import io.sensorline.fleet.cluster.Replicas;
import io.sensorline.fleet.cluster.Stage;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.state.Retired;
import io.sensorline.fleet.state.State;
import io.sensorline.fleet.store.FleetStore;
import io.sensorline.fleet.store.Schema;
import io.sensorline.fleet.watch.Diagnosis;
import io.sensorline.fleet.watch.Retirement;
import io.sensorline.fleet.watch.WatchFile;
import io.sensorline.fleet.watch.Watchdog;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The service's real parts on real files, with made-up clocks, a list for a topic and a list for a webhook. */
public final class Site implements AutoCloseable {
    public static final Instant START = Instant.parse("2027-03-01T00:00:00Z");
    public static final Duration BEAT = Duration.ofSeconds(30);

    public final Settings settings;
    public final List<ConsumerRecord<byte[], byte[]>> topic = new ArrayList<>();
    public final List<Notification> told = new ArrayList<>();
    private final Path dir;

    public Instant brokerClock = START;
    public Instant gatewayClock = START;
    public long budgetBytes = Long.MAX_VALUE;
    public boolean quorum = true;
    public long stalledSeconds;
    public boolean webhookUp = true;
    private long monotonic;

    public Database database;
    public Fleet fleet;
    public FleetStore store;
    public Judge judge;
    public Present present;
    public Retirement retirement;
    private WatchFile watchFile;
    private Watchdog watchdog;

    public Site(Path dir, String yaml) {
        this.dir = dir;
        settings = SettingsFile.parse(yaml, Map.of());
        start();
    }

    private void start() {
        try {
            database = Schema.open(dir.resolve("fleet.db"));
            watchFile = new WatchFile(dir.resolve("watch.db"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        fleet = new Fleet(settings.fleet(), budgetBytes);
        store = new FleetStore(database, fleet, settings.fleet().keep(), () -> monotonic, new SimpleMeterRegistry());
        Retired retired = watchFile.retired();
        judge = new Judge(
                fleet,
                retired,
                settings.fleet(),
                settings.configuredRouterFlushInterval().orElse(Duration.ZERO));
        present = new Present(fleet, judge);
        retirement = new Retirement(fleet, retired, watchFile);
        Duration silence = settings.fleet().silence();
        watchdog = new Watchdog(
                fleet, new Diagnosis(present, silence), this::pipeline, watchFile, silence, () -> monotonic);
        watchdog.notifies(() -> {});
        feed();
    }

    /** Nothing is saved on the way down. */
    public void crash() {
        close();
        start();
    }

    public void rebuild() throws IOException {
        close();
        Files.delete(dir.resolve("fleet.db"));
        start();
    }

    public void send(MetadataRecord batch) {
        MetadataWriter writer = new MetadataWriter(
                batch, value -> topic.add(new ConsumerRecord<>("sensorline.metadata", 0, topic.size(), null, value)));
        batch.sensors().forEach(writer::add);
        writer.finish();
        feed();
    }

    /** A batch with a heartbeat, and a reading of each sensor taken now. */
    public void report(Metadata gateway, String... sensors) {
        send(gateway.batch(
                gatewayClock,
                brokerClock,
                Stream.of(sensors)
                        .map(id -> Metadata.reading(id, gatewayClock, "25.50"))
                        .toList()));
    }

    /** Lets that many minutes pass, and does the thing at each heartbeat. */
    public void run(int minutes, Runnable eachBeat) {
        for (int beat = 0; beat < 2 * minutes; beat++) {
            eachBeat.run();
            for (int step = 0; step < 6; step++) {
                monotonic += 5000;
                watchdog.step();
            }
            List<Notification> due = watchdog.due();
            if (webhookUp && !due.isEmpty()) {
                told.addAll(due);
                watchdog.delivered(due);
            }
            brokerClock = brokerClock.plus(BEAT);
            gatewayClock = gatewayClock.plus(BEAT);
        }
    }

    public State state(String sensor) {
        return present.sensor(sensor).orElseThrow().state();
    }

    public List<String> summaries() {
        return told.stream().map(Notification::summary).toList();
    }

    private void feed() {
        Bookmark at = store.bookmark();
        List<ConsumerRecord<byte[], byte[]>> unread =
                topic.subList(at.next().getOrDefault(0, 0L).intValue(), topic.size());
        if (!unread.isEmpty()) {
            store.store(unread, at.after(unread));
        }
    }

    private Pipeline pipeline() {
        return new Pipeline(
                new Replicas(quorum, List.of(), 0, 0, 0),
                quorum
                        ? List.of(new Stage("main-loop", true, 0, stalledSeconds, stalledSeconds, stalledSeconds))
                        : List.of(),
                0,
                quorum && stalledSeconds == 0 ? monotonic : Long.MIN_VALUE);
    }

    @Override
    public void close() {
        database.close();
        watchFile.close();
    }
}

package io.sensorline.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.archive.api.Desk;
import io.sensorline.archive.file.Activity;
import io.sensorline.archive.history.History;
import io.sensorline.archive.history.Home;
import io.sensorline.archive.history.Keeper;
import io.sensorline.archive.query.Parameters;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.store.HistoryStore;
import io.sensorline.archive.store.Snapshot;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Real history on a real folder, with a clock that is turned by hand and a loop that the test's thread runs. */
public final class Rig implements Activity, AutoCloseable {
    /** So few that every test has readings both settled and fresh. */
    private static final int RUN_READINGS = 3;

    public final Path archive;
    public final Path home;
    public final ZoneId zone;
    public final History history;
    public final Desk desk;
    public long millis;
    public long appendedBytes;
    public boolean settled = true;

    private final MeterRegistry meters = new SimpleMeterRegistry();

    public Rig(Path dir, String zoneId) {
        this(dir, zoneId, RUN_READINGS);
    }

    public Rig(Path dir, String zoneId, int runReadings) {
        archive = dir.resolve("a.log");
        home = dir.resolve("it's; history");
        zone = ZoneId.of(zoneId);
        Keeper keeper = new Keeper(
                new Home(home, archive),
                (file, work) -> new HistoryStore(file, work, zone, 128 << 20, runReadings),
                () -> millis);
        history = new History(archive, zone, this, keeper, () -> millis);
        history.register(meters);
        desk = new Desk(history, () -> {
            try {
                run();
            } catch (Holdup e) {
                // The request hears of it through history.
            }
        });
    }

    public void append(String lines) throws IOException {
        Files.writeString(archive, lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Steps until history rests. */
    public void run() {
        for (int steps = 0; history.step() > 0; steps++) {
            assertThat(steps).isLessThan(1000);
        }
    }

    /** All that history holds, once it has caught up. */
    public String lines() throws IOException, SQLException {
        CompletableFuture<Void> caughtUp = history.catchUp(History.Need.EXPORT);
        run();
        assertThat(caughtUp).isCompleted();
        LineWriter lines = new LineWriter(zone);
        try (Snapshot snapshot = history.snapshot().orElseThrow()) {
            Selection all = Selection.of(new Parameters(Map.of()), zone);
            snapshot.readings(all, snapshot.count(all, Long.MAX_VALUE), lines::write);
        }
        return new String(lines.take(), UTF_8);
    }

    public double metric(String name) {
        return meters.get("sensorline.history." + name)
                .meter()
                .measure()
                .iterator()
                .next()
                .getValue();
    }

    @Override
    public long appendedBytes() {
        return appendedBytes;
    }

    @Override
    public boolean isSettled() {
        return settled;
    }

    @Override
    public void close() throws IOException {
        history.stop();
    }
}

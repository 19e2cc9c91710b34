package io.sensorline.gateway.clock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.batch.Timing;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.ClockSettings;
import io.sensorline.core.settings.Inputs;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A machine with no battery clock, whose gateway has the real clock, spool and intake. */
final class Pi implements Witnesses.Hardware, ClockSettings {
    static final Instant NOON = Instant.parse("2027-01-02T12:00:00Z");

    Trust trust = Trust.AUTO;
    boolean pc;
    boolean synchronised;
    Optional<Instant> battery = Optional.empty();
    /** What its system's clock shows. */
    Instant shown = Instant.EPOCH;

    long uptime;
    BrokerTime brokers;
    Spool spool;
    GatewayClock clock;
    Timekeeper timekeeper;

    private final Path dir;
    private Intake intake;
    private int boots;

    Pi(Path dir) {
        this.dir = dir;
    }

    void boot(Instant time) throws IOException {
        boots++;
        shown = time;
        uptime = 20_000;
        synchronised = false;
        restartGateway();
    }

    void restartGateway() throws IOException {
        stop();
        String boot = "boot-" + boots;
        spool = new Spool(Spool.open(dir.resolve("spool.db")), 1 << 30, () -> Long.MAX_VALUE);
        brokers = new BrokerTime(3);
        Witnesses witnesses = new Witnesses(this, this, brokers, () -> shown);
        clock = new GatewayClock(boot, () -> shown, () -> uptime, witnesses, Timekeeper.began(spool, boot));
        timekeeper = new Timekeeper(clock, spool);
        Settings settings = SettingsFile.parse("sensorline: { rules: { hot: { metric: T, above: 45 } } }", Map.of());
        intake = new Intake(
                new Rules(settings.rules()),
                new Inputs(Map.of()),
                spool,
                ZoneOffset.UTC,
                clock::now,
                new SimpleMeterRegistry());
    }

    void stop() {
        if (spool != null) {
            spool.close();
        }
    }

    void pass(long seconds) {
        shown = shown.plusSeconds(seconds);
        uptime += seconds * 1000;
    }

    void synchronise(Instant time) {
        shown = time;
        synchronised = true;
    }

    void sample(int value) {
        Moment now = clock.now();
        LineWriter lines = new LineWriter(ZoneOffset.UTC);
        lines.write(new Reading("A", EventTime.toTheSecond(now.time()), "T", Integer.toString(value)));
        Context context = Context.lines("i2c", ZoneOffset.UTC);
        intake.accept(now.guard(intake.screen(lines.take(), context, true, "").pieces()), List.of());
    }

    void post(String body) {
        intake.accept(
                intake.screen(body.getBytes(UTF_8), "http", Options.NONE, false, Intake.Pace.LIVE, "")
                        .pieces(),
                List.of());
    }

    /** Lets the clock's loop finish, and empties the lane: each line, and its state if it has one. */
    List<String> sent(Lane lane) {
        try {
            int released;
            do {
                released = timekeeper.step();
            } while (released > 0);
        } catch (Holdup unsure) {
            assertThat(clock.isSure()).isFalse();
        }
        List<String> sent = new ArrayList<>();
        for (Piece piece : Spooled.take(spool, lane)) {
            Timing timing = piece.context().timing();
            String mark = timing == null ? "" : " " + timing.state().word() + " " + timing.boot();
            Spooled.text(piece).lines().forEach(line -> sent.add(line.substring("sensor A; ".length()) + mark));
        }
        return sent;
    }

    @Override
    public boolean isPc() {
        return pc;
    }

    @Override
    public Optional<Instant> batteryTime() {
        return battery;
    }

    @Override
    public boolean isSynchronized() {
        return synchronised;
    }

    @Override
    public Trust trust() {
        return trust;
    }

    @Override
    public Path sureIfExists() {
        return dir.resolve("set");
    }
}

package io.sensorline.gateway.tail;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.FilePattern;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A follower on real files and a real spool, with a clock that the test moves. */
abstract class Following {
    @TempDir
    Path dir;

    Path log;
    Spool spool;
    Follower follower;
    long now;
    long freeBytes = Long.MAX_VALUE;
    List<String> patterns = List.of("logs/f.log");
    final List<Piece> pieces = new ArrayList<>();

    Duration gather = Duration.ZERO;

    @BeforeEach
    void makeFolder() throws IOException {
        log = Files.createDirectory(dir.resolve("logs")).resolve("f.log");
    }

    @AfterEach
    void stop() throws IOException {
        if (follower != null) {
            follower.stop();
            spool.close();
            follower = null;
        }
    }

    void start() throws IOException {
        spool = new Spool(Spool.open(dir.resolve("spool.db")), 1 << 30, () -> freeBytes);
        Intake intake = new Intake(
                new Rules(SettingsFile.parse("sensorline.rules.smoke.metric: Humo", Map.of())
                        .rules()),
                spool,
                ZoneOffset.UTC,
                InstantSource.system(),
                new SimpleMeterRegistry());
        follower = new Follower(
                patterns.stream().map(pattern -> new FilePattern(dir, pattern)).toList(),
                spool,
                intake,
                gather,
                () -> now);
        follow();
    }

    void restart() throws IOException {
        stop();
        start();
    }

    void follow() throws IOException {
        while (follower.step() > 0) {
            now++;
        }
        pieces.addAll(Spooled.take(spool, Lane.ORDINARY));
    }

    void followAfter(long millis) throws IOException {
        now += millis;
        follow();
    }

    /** The whole lines that have reached the spool. */
    String shipped() {
        return pieces.stream()
                .filter(piece -> piece.context().fragment() == null)
                .map(Spooled::text)
                .collect(Collectors.joining());
    }

    Path sibling(String suffix) {
        return log.resolveSibling("f.log" + suffix);
    }

    static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    static String lines(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(n -> "sensor A; 07/05/2017 19:18; Temperatura; " + n + "\n")
                .collect(Collectors.joining());
    }
}

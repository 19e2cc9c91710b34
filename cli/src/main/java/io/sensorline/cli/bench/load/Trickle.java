package io.sensorline.cli.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.bench.rig.Testbed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** Appends a schedule's readings to a followed file, as lines whose values are their numbers. */
public final class Trickle implements Schedule.Sender {
    private static final int URGENT_PER_SECOND = 20;
    private static final int SENSORS = 100;

    private final Schedule schedule;
    private final Path file;
    private Digest digest = Digest.NONE;

    public Trickle(Schedule schedule, Path file) {
        this.schedule = schedule;
        this.file = file;
    }

    /** One reading in so many is urgent. */
    public int urgentEvery() {
        return Math.max(1, schedule.perSecond() / URGENT_PER_SECOND);
    }

    public Digest digest() {
        return digest;
    }

    @Override
    public void send(int from, int to) throws IOException {
        Spelling.When now = Spelling.When.of(Instant.now().getEpochSecond());
        StringBuilder lines = new StringBuilder();
        for (int place = from; place < to; place++) {
            String metric = place % urgentEvery() == 0 ? Testbed.URGENT_METRIC : "Luminosidad";
            Spelling.line(lines, "A" + place % SENSORS, now, metric, Long.toString(schedule.number(place)));
        }
        byte[] bytes = lines.toString().getBytes(UTF_8);
        Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        digest = digest.plus(Digest.of(bytes, bytes.length));
    }

    /** The number of the line that ends there. */
    static long number(byte[] text, int end) {
        long number = 0;
        long weight = 1;
        for (int at = end - 1; at >= 0 && Character.isDigit(text[at]); at--, weight *= 10) {
            number += weight * (text[at] - '0');
        }
        return number;
    }
}

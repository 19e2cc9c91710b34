package io.sensorline.cli.verify;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Feed;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sends marked readings through every gateway, and watches for them until all have arrived or time is up. */
public final class Verification {
    private static final Duration SINK_TIMEOUT = Duration.ofSeconds(2);
    /** On busy topics, polls return without a pause. */
    private static final Duration SINK_PAUSE = Duration.ofMillis(100);

    private final Target target;
    private final Sightings seen = new Sightings();
    private final List<Journey> journeys = new ArrayList<>();
    private long deadline;
    private long nextAsk = System.nanoTime();

    public Verification(Target target) {
        this.target = target;
    }

    /** Prints each gateway's steps, and returns whether all were passed. */
    public boolean run(Duration timeout, PrintStream out) throws IOException, InterruptedException {
        if (target.all(Role.SENSOR_GATEWAY).isEmpty()) {
            throw new Problem("no gateway's address is known, so nothing can be verified. Give --url or --client");
        }
        Endpoint sink = target.one(Role.ARCHIVE_SINK);
        Feed.follow(target.kafka(), Sightings.TOPICS, false, () -> goOn(timeout), records -> {
            seen.take(records);
            if (System.nanoTime() - nextAsk >= 0
                    && journeys.stream().anyMatch(journey -> journey.isNearArchive(seen))) {
                ask(sink);
                nextAsk = System.nanoTime() + SINK_PAUSE.toNanos();
            }
        });
        journeys.forEach(journey -> journey.report(seen, target).forEach(out::println));
        return journeys.stream().allMatch(journey -> journey.isWhole(seen));
    }

    /** First called once the topics are being watched, and so the time to send. */
    private boolean goOn(Duration timeout) {
        if (journeys.isEmpty()) {
            target.all(Role.SENSOR_GATEWAY).forEach(gateway -> journeys.add(new Journey(gateway)));
            deadline = System.nanoTime() + timeout.toNanos();
        }
        return System.nanoTime() - deadline < 0 && !journeys.stream().allMatch(journey -> journey.isOver(seen));
    }

    private void ask(Endpoint sink) {
        try {
            for (String id : sink.get("/api/marks", SINK_TIMEOUT).as(String[].class)) {
                seen.add(Step.ARCHIVE, id);
            }
        } catch (IOException e) {
            // It may yet come back. If it does not, the report says that it does not answer.
        }
    }
}

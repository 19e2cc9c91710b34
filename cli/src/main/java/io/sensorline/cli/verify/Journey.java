package io.sensorline.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Health;
import io.sensorline.cli.probe.Http;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.batch.Device;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One gateway's pair of marked readings. */
final class Journey {
    /** Few enough digits for any consumer's floating point. */
    private static final long MARKS = 1_000_000_000_000L;

    private final Endpoint gateway;
    private final long mark = new Random().nextLong(MARKS);
    private final long started = System.nanoTime();
    private String name;
    private @Nullable String refusal;

    /** Sends them. */
    Journey(Endpoint gateway) {
        this.gateway = gateway;
        name = gateway.url().toString();
        try {
            Http answer = gateway.post("/api/marks?mark=" + mark, Map.of(), new byte[0]);
            if (answer.status() == 202) {
                name = answer.as(Device.class).gateway() + " (" + name + ")";
            } else {
                refusal = "it answered " + answer.status() + " " + new String(answer.body(), UTF_8);
            }
        } catch (IOException e) {
            refusal = "it does not answer: " + e.getMessage();
        } catch (Problem e) {
            refusal = e.getMessage();
        }
    }

    boolean isOver(Sightings seen) {
        return refusal != null || isWhole(seen);
    }

    /** Whether the archive is the next place to look. */
    boolean isNearArchive(Sightings seen) {
        return seen.passed(Step.READINGS, mark).isPresent()
                && seen.passed(Step.ARCHIVE, mark).isEmpty();
    }

    boolean isWhole(Sightings seen) {
        return Stream.of(Step.values()).allMatch(step -> seen.passed(step, mark).isPresent());
    }

    /** A line for each step that was passed, and for each that failed though the one before it did not. */
    List<String> report(Sightings seen, Target target) {
        List<String> lines = new ArrayList<>(List.of(name));
        if (refusal != null) {
            lines.add("  FAILED  the gateway did not take them: " + refusal);
            return lines;
        }
        for (Step step : Step.values()) {
            OptionalLong passed = seen.passed(step, mark);
            if (passed.isPresent()) {
                lines.add(String.format(
                        Locale.ROOT, "  ok      %-28s %5.2f s", step.place, (passed.getAsLong() - started) / 1e9));
            } else if (step.after == null || seen.passed(step.after, mark).isPresent()) {
                lines.add("  FAILED  " + step.worker.label() + " did not get them to " + step.place);
                List<Endpoint> workers =
                        step.worker == Role.SENSOR_GATEWAY ? List.of(gateway) : target.all(step.worker);
                workers.forEach(worker -> lines.add("          " + worker.url() + ": " + excuse(worker)));
            }
        }
        return lines;
    }

    private static String excuse(Endpoint worker) {
        List<String> problems = Health.of(worker).problems();
        return problems.isEmpty()
                ? "it reports no fault; \"sensorline status\" shows whether it is behind"
                : String.join("; ", problems);
    }
}

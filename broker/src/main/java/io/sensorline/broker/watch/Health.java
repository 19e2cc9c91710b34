package io.sensorline.broker.watch;

import io.sensorline.broker.watch.Endpoints.Reply;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Health in the shape of MicroProfile Health, as the services give it. */
public record Health(List<Check> liveness, List<Check> readiness) {
    /** Something that should hold. */
    public record Check(String name, BooleanSupplier holds) {}

    private enum Status {
        UP,
        DOWN
    }

    private record Outcome(String name, Status status) {}

    private record Report(Status status, List<Outcome> checks) {}

    public Reply live() {
        return reply(liveness.stream());
    }

    public Reply ready() {
        return reply(readiness.stream());
    }

    public Reply all() {
        return reply(Stream.concat(liveness.stream(), readiness.stream()));
    }

    private static Reply reply(Stream<Check> checks) {
        List<Outcome> outcomes = checks.map(
                        check -> new Outcome(check.name(), check.holds().getAsBoolean() ? Status.UP : Status.DOWN))
                .toList();
        return outcomes.stream().allMatch(outcome -> outcome.status() == Status.UP)
                ? Reply.json(200, new Report(Status.UP, outcomes))
                : Reply.json(503, new Report(Status.DOWN, outcomes));
    }
}

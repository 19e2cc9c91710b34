package io.sensorline.fleet.watch;

import io.sensorline.fleet.cluster.Pipeline;
import java.util.List;

/** The kinds of problem that the webhook is told of, and the words for the end of one, for many, and for their end. */
enum Told {
    QUORUM(Problem.Kind.QUORUM_LOST, "The brokers have a quorum again", "", ""),
    ROUTER(Problem.Kind.ROUTER_STALLED, "A router is passing readings on again", "", ""),
    GATEWAY(
            Problem.Kind.GATEWAY_SILENT,
            "Gateway %s is no longer silent",
            "gateways have gone silent",
            "are no longer silent"),
    SPOOL(
            Problem.Kind.SPOOL_FILLING,
            "Gateway %s has room in its spool again",
            "gateways are filling their spools",
            "have room again"),
    CLOCK(
            Problem.Kind.CLOCK_UNSURE,
            "Gateway %s knows the time again",
            "gateways do not know the time",
            "know it again"),
    SENSOR(
            Problem.Kind.SENSOR_SILENT,
            "Sensor %s is no longer silent",
            "sensors have gone silent",
            "are no longer silent"),
    NEVER(
            Problem.Kind.SENSOR_NEVER,
            "Sensor %s is no longer missing",
            "sensors have never reported",
            "are no longer missing");

    final Problem.Kind kind;
    final String endOfOne;
    final String many;
    final String endOfMany;

    Told(Problem.Kind kind, String endOfOne, String many, String endOfMany) {
        this.kind = kind;
        this.endOfOne = endOfOne;
        this.many = many;
        this.endOfMany = endOfMany;
    }

    boolean isOfSensors() {
        return this == SENSOR || this == NEVER;
    }

    /** What cannot be seen now is neither begun nor ended. A stall is over only once the pipeline has caught up. */
    boolean canBeSeen(Pipeline pipeline, List<Problem> problems, long now) {
        return switch (this) {
            case QUORUM -> pipeline.replicas() != null;
            case ROUTER -> pipeline.isCurrent(now) || problems.stream().anyMatch(problem -> problem.kind() == kind);
            default -> pipeline.isCurrent(now);
        };
    }
}

package io.sensorline.cli.verify;

import io.sensorline.core.batch.Lane;
import io.sensorline.core.security.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place that a gateway's marked readings must reach, and the service whose work that is. */
enum Step {
    EXPRESS("Kafka, by the express lane", Role.SENSOR_GATEWAY, null, Lane.EXPRESS),
    PRIORITY("the priority topic", Role.PRIORITY_ROUTER, EXPRESS, Lane.EXPRESS),
    ORDINARY("Kafka, by the ordinary lane", Role.SENSOR_GATEWAY, null, Lane.ORDINARY),
    READINGS("the readings topic", Role.PRIORITY_ROUTER, ORDINARY, Lane.values()),
    ARCHIVE("the archive", Role.ARCHIVE_SINK, READINGS, Lane.values());

    final String place;
    final Role worker;
    final @Nullable Step after;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Lane> lanes;

    Step(String place, Role worker, @Nullable Step after, Lane... lanes) {
        this.place = place;
        this.worker = worker;
        this.after = after;
        this.lanes = List.of(lanes);
    }
}

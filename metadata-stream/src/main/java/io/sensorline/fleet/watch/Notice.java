package io.sensorline.fleet.watch;

import io.sensorline.core.webhook.Notification;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * An alarm that the watchdog has begun and not ended.
 *
 * @param size how many subjects it began with
 * @param subjects those that still have the problem
 */
record Notice(Told told, Notification start, int size, Set<String> subjects) {
    private static final int NAMED = 5;

    static Notice of(Told told, List<Problem> problems, Instant now) {
        Set<String> subjects = problems.stream().map(Problem::subject).collect(Collectors.toCollection(TreeSet::new));
        String summary = problems.size() == 1
                ? problems.getFirst().text()
                : problems.size() + " " + told.many + ": "
                        + subjects.stream().limit(NAMED).collect(Collectors.joining(", "))
                        + (subjects.size() > NAMED ? " and " + (subjects.size() - NAMED) + " more" : "");
        String id = UUID.randomUUID().toString();
        // Alertmanager tells alarms apart by their labels, so that of many subjects bears the first.
        String first = Collections.min(subjects);
        Notification start = new Notification(
                id,
                told.kind.word(),
                told.isOfSensors() ? first : null,
                told.isOfSensors() || first.isEmpty() ? null : first,
                null,
                null,
                summary,
                now,
                null);
        return new Notice(told, start, subjects.size(), subjects);
    }

    Notification end(Instant now) {
        String summary = size == 1
                ? told.endOfOne.formatted(start.sensor() == null ? start.gateway() : start.sensor())
                : size + " " + told.many.replaceFirst(" .*", "") + " " + told.endOfMany
                        + (subjects.isEmpty() ? "" : ", but for " + String.join(", ", subjects));
        return new Notification(
                start.alarm(),
                start.rule(),
                start.sensor(),
                start.gateway(),
                null,
                null,
                summary,
                start.startedAt(),
                now.isBefore(start.startedAt()) ? start.startedAt() : now);
    }
}

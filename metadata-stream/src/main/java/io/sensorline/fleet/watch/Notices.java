package io.sensorline.fleet.watch;

import io.sensorline.core.records.Json;
import io.sensorline.core.webhook.Notification;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns problems into starts and ends, without a storm: a change must last before it is told, many subjects make one
 * alarm, and each kind's starts are spaced. The watchdog's thread and the webhook's both call it.
 */
final class Notices {
    /** More subjects than this make one alarm. */
    private static final int FEW = 3;

    private static final int MOST_DUE = 1000;

    /** All that outlives a restart. */
    record Saved(List<Notice> open, List<Notification> due) {
        static final Saved NONE = new Saved(List.of(), List.of());
    }

    private final long settleMillis;
    private final long spacingMillis;
    private final List<Notice> open;
    private final List<Notification> due;

    /** By subject: since when it has had the problem and no notice, or a notice and no problem. */
    private final Map<Told, Map<String, Long>> changing = new EnumMap<>(Told.class);

    private final Map<Told, Long> lastStart = new EnumMap<>(Told.class);

    Notices(Saved saved, Duration silence) {
        settleMillis = silence.toMillis() / 4;
        spacingMillis = silence.toMillis();
        open = new ArrayList<>(saved.open());
        due = new ArrayList<>(saved.due());
    }

    /** Says whether anything has become due. The first time is monotonic; the second only goes into notifications. */
    synchronized boolean review(
            List<Problem> problems, Predicate<Told> visible, Predicate<Problem> mayStart, long now, Instant time) {
        int before = due.size();
        for (Told told : Told.values()) {
            if (visible.test(told)) {
                Map<String, Problem> present = new TreeMap<>();
                problems.stream()
                        .filter(problem -> problem.kind() == told.kind)
                        .forEach(problem -> present.put(problem.subject(), problem));
                review(told, present, mayStart, now, time);
            } else {
                changing.remove(told);
            }
        }
        boolean grown = due.size() > before;
        dropOldestEnded(due.size() - MOST_DUE);
        return grown;
    }

    private void review(Told told, Map<String, Problem> present, Predicate<Problem> mayStart, long now, Instant time) {
        List<Notice> notices =
                open.stream().filter(notice -> notice.told() == told).toList();
        Set<String> covered = new HashSet<>();
        notices.forEach(notice -> covered.addAll(notice.subjects()));
        Map<String, Long> earlier = changing.getOrDefault(told, Map.of());
        Map<String, Long> since = new HashMap<>();
        Stream.concat(covered.stream(), present.keySet().stream())
                .filter(subject -> covered.contains(subject) != present.containsKey(subject))
                .forEach(subject -> since.put(subject, earlier.getOrDefault(subject, now)));
        Predicate<String> settled = subject -> now - since.getOrDefault(subject, now) >= Math.max(1, settleMillis);

        List<Problem> fresh = present.values().stream()
                .filter(problem -> !covered.contains(problem.subject()) && mayStart.test(problem))
                .toList();
        List<Problem> ripe = fresh.stream()
                .filter(problem -> settled.test(problem.subject()))
                .toList();
        if (!ripe.isEmpty() && now - lastStart.getOrDefault(told, now - spacingMillis) >= spacingMillis) {
            lastStart.put(told, now);
            for (List<Problem> together : fresh.size() > FEW
                    ? List.of(fresh)
                    : ripe.stream().map(List::of).toList()) {
                Notice notice = Notice.of(told, together, time);
                open.add(notice);
                due.add(notice.start());
                since.keySet().removeAll(notice.subjects());
            }
        }
        for (Notice notice : notices) {
            Set<String> over = notice.subjects().stream().filter(settled).collect(Collectors.toSet());
            notice.subjects().removeAll(over);
            since.keySet().removeAll(over);
            // The few that are left of many get alarms of their own, so that one dead sensor hides no recovery.
            if (notice.subjects().size() <= Math.min(FEW, notice.size() / 4)
                    && present.keySet().containsAll(notice.subjects())) {
                open.remove(notice);
                due.add(notice.end(time));
            }
        }
        changing.put(told, since);
    }

    /** A webhook that has long been down is spared the oldest alarms that are over. */
    private void dropOldestEnded(int count) {
        Set<String> ended = due.stream()
                .filter(notification -> !notification.starts())
                .limit(Math.max(0, count))
                .map(Notification::alarm)
                .collect(Collectors.toSet());
        due.removeIf(notification -> ended.contains(notification.alarm()));
    }

    synchronized void delivered(List<Notification> sent) {
        due.removeAll(sent);
    }

    synchronized List<Notification> due() {
        return List.copyOf(due);
    }

    synchronized List<Notification> active() {
        return open.stream().map(Notice::start).toList();
    }

    synchronized String json() {
        return Json.text(new Saved(open, due));
    }
}

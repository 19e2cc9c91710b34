package io.sensorline.router.alarms;

import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.AlarmRecord.End;
import io.sensorline.core.records.AlarmRecord.Sample;
import io.sensorline.core.records.AlarmRecord.Told;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All the alarms that the notifier knows, and which of them it has yet to save. */
final class Alarms {
    /** Twice the largest fleet that is tested, in about 15 MB. */
    static final int MOST = 20_000;

    /** What became of an urgent reading that could have started an alarm. */
    enum Outcome {
        STARTED,
        TOO_OLD,
        NO_ROOM
    }

    /** What one transaction writes to the alarms topic. */
    record Changes(List<AlarmRecord> written, List<String> forgotten) {}

    private final Rules rules;
    private final Duration maxAge;
    private final Duration expiry;
    private final boolean hasWebhook;
    private final Consumer<Outcome> outcomes;

    private final Map<String, Alarm> byId = new LinkedHashMap<>();
    /** Each sensor's latest alarm under each rule. One that has ended stays, to turn away its own late readings. */
    private final Map<String, List<Alarm>> latest = new HashMap<>();
    /** Those that have started, ended or been told of, in that order. They are saved at once. */
    private final Set<Alarm> turned = new LinkedHashSet<>();
    /** Those that have only had readings, which can be read again. They wait for a checkpoint. */
    private final Set<Alarm> drifted = new HashSet<>();

    private boolean awaitCalm;

    Alarms(Settings settings, Collection<AlarmRecord> stored, Consumer<Outcome> outcomes) {
        this.rules = new Rules(settings.rules());
        this.maxAge = settings.alarms().maxAge();
        this.expiry = settings.alarms().expireAfter();
        this.hasWebhook = settings.alarms().webhook().url().isPresent();
        this.outcomes = outcomes;
        stored.stream()
                .sorted(Comparator.comparing(record -> record.first().time()))
                .forEach(record -> add(new Alarm(record, rules)));
    }

    /** Returns whether it started an alarm. */
    boolean urgent(Urgent reading, Instant now) {
        int before = byId.size();
        for (String rule : reading.rules()) {
            Alarm known = latest(reading.sensor(), rule);
            Sample sample = known == null ? reading.sample() : known.place(reading);
            if (known == null || known.isOverBy(sample.time())) {
                outcomes.accept(start(rule, reading, sample, now));
            } else if (known.urgent(sample, reading.offset(), now)) {
                drifted.add(known);
            }
        }
        return byId.size() > before;
    }

    private Outcome start(String rule, Urgent reading, Sample sample, Instant now) {
        if (!reading.timeUnverified() && reading.age().compareTo(maxAge) > 0) {
            return Outcome.TOO_OLD;
        }
        if (byId.size() >= MOST) {
            return Outcome.NO_ROOM;
        }
        Alarm alarm = Alarm.start(rule, reading, sample, now, rules);
        add(alarm);
        turned.add(alarm);
        return Outcome.STARTED;
    }

    private void add(Alarm alarm) {
        Alarm before = latest(alarm.sensor, alarm.rule.name());
        List<Alarm> ofSensor = latest.computeIfAbsent(alarm.sensor, _ -> new ArrayList<>(1));
        if (before != null) {
            ofSensor.remove(before);
            // Saved again, and so forgotten if it is done with.
            turned.add(before);
        }
        ofSensor.add(alarm);
        byId.put(alarm.id, alarm);
        awaitCalm |= alarm.awaitsCalm();
        passOverIfUnwanted(alarm);
    }

    /** Whether an ordinary reading could end any of them. It turns false only at a review. */
    boolean awaitCalm() {
        return awaitCalm;
    }

    /** No reading of this event time or before can end an alarm. */
    Optional<Instant> calmAwaitedSince() {
        return byId.values().stream()
                .filter(Alarm::awaitsCalm)
                .map(Alarm::lastUrgent)
                .min(Comparator.naturalOrder());
    }

    /** A quick check, to spare the work of {@link #reading} for most sensors. */
    boolean watches(String sensor) {
        return latest.containsKey(sensor);
    }

    void reading(String sensor, String metric, Sample sample, Instant now) {
        for (Alarm alarm : latest.getOrDefault(sensor, List.of())) {
            if (alarm.reading(metric, sample, now)) {
                drifted.add(alarm);
            }
        }
    }

    /** Looks at every alarm, and returns whether the time of any has come. */
    boolean review(Instant now) {
        awaitCalm = byId.values().stream().anyMatch(Alarm::awaitsCalm);
        return byId.values().stream().anyMatch(alarm -> alarm.dueEnd(now, expiry) != null);
    }

    void endDue(Instant now) {
        for (Alarm alarm : byId.values()) {
            End end = alarm.dueEnd(now, expiry);
            if (end != null) {
                alarm.end(end);
                turned.add(alarm);
                passOverIfUnwanted(alarm);
            }
        }
    }

    void told(String id, Told event) {
        Alarm alarm = byId.get(id);
        if (alarm != null && alarm.tell(event)) {
            turned.add(alarm);
        }
    }

    List<AlarmRecord> all() {
        return byId.values().stream().map(Alarm::stored).toList();
    }

    boolean hasTurned() {
        return !turned.isEmpty();
    }

    /**
     * Hands the changes to the store, and counts them as saved unless it throws. A checkpoint has them all, so the
     * readings so far need never be read again. Only then may a sensor's latest alarm be forgotten.
     */
    void save(boolean checkpoint, Instant now, Consumer<Changes> store) {
        Set<Alarm> changed = new LinkedHashSet<>(turned);
        Set<Alarm> gone = new HashSet<>();
        turned.stream()
                .filter(alarm -> alarm.isDone() && !alarm.equals(latest(alarm.sensor, alarm.rule.name())))
                .forEach(gone::add);
        if (checkpoint) {
            changed.addAll(drifted);
            boolean crowded = byId.size() > MOST * 3 / 4;
            byId.values().stream()
                    .filter(alarm -> alarm.isDone() && (crowded || alarm.isUnheardFor(maxAge, now)))
                    .forEach(gone::add);
        }
        changed.removeAll(gone);
        store.accept(new Changes(
                changed.stream().map(Alarm::stored).toList(),
                gone.stream().map(alarm -> alarm.id).toList()));
        turned.clear();
        drifted.removeAll(changed);
        gone.forEach(this::forget);
    }

    private void forget(Alarm alarm) {
        byId.remove(alarm.id);
        drifted.remove(alarm);
        latest.computeIfPresent(alarm.sensor, (_, alarms) -> {
            alarms.remove(alarm);
            return alarms.isEmpty() ? null : alarms;
        });
    }

    /** So a webhook that is set later gets no backlog. */
    private void passOverIfUnwanted(Alarm alarm) {
        if (!hasWebhook || !alarm.rule.notifies()) {
            told(alarm.id, alarm.isActive() ? Told.START : Told.END);
        }
    }

    private @Nullable Alarm latest(String sensor, String rule) {
        for (Alarm alarm : latest.getOrDefault(sensor, List.of())) {
            if (alarm.rule.name().equals(rule)) {
                return alarm;
            }
        }
        return null;
    }
}

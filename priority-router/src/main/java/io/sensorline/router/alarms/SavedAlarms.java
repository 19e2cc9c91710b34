package io.sensorline.router.alarms;

import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.AlarmRecord.Told;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.webhook.Notification;
import io.sensorline.core.webhook.Outbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The alarms as Kafka has them, between the notifier's thread and the courier's. The webhook hears only of what is
 * saved, so the next notifier never starts an alarm again. Neither thread holds the lock while it waits.
 */
final class SavedAlarms implements Outbox {
    private final Rules rules;
    private final Wording wording;
    /** Those that are active or not yet told of, in the order that they started. */
    private final Map<String, AlarmRecord> open = new LinkedHashMap<>();
    /** What the webhook has taken, and Kafka does not know yet. */
    private final Map<String, Told> receipts = new HashMap<>();

    private volatile Runnable wakeCourier = () -> {};
    private volatile Runnable wakeNotifier = () -> {};

    SavedAlarms(Settings settings) {
        rules = new Rules(settings.rules());
        wording = new Wording(settings.zone());
    }

    void wakes(Runnable courier, Runnable notifier) {
        wakeCourier = courier;
        wakeNotifier = notifier;
    }

    /** Starts afresh. It keeps its receipts for these, since a request may outlast a rebalance. */
    synchronized void reset(List<AlarmRecord> all) {
        open.clear();
        saved(new Alarms.Changes(all, List.of()));
        receipts.keySet().retainAll(open.keySet());
    }

    synchronized void saved(Alarms.Changes changes) {
        for (AlarmRecord alarm : changes.written()) {
            open.compute(alarm.id(), (_, _) -> alarm.told() == Told.END ? null : alarm);
            receipts.computeIfPresent(alarm.id(), (_, told) -> told.compareTo(alarm.told()) > 0 ? told : null);
        }
        changes.forgotten().forEach(open::remove);
        changes.forgotten().forEach(receipts::remove);
        wakeCourier.run();
    }

    synchronized Map<String, Told> receipts() {
        return Map.copyOf(receipts);
    }

    synchronized long countActive(String rule) {
        return open.values().stream()
                .filter(alarm -> alarm.isActive() && alarm.rule().equals(rule))
                .count();
    }

    synchronized long countUndelivered() {
        return open.values().stream()
                .filter(alarm -> told(alarm) != (alarm.isActive() ? Told.START : Told.END))
                .count();
    }

    @Override
    public synchronized List<Notification> due() {
        List<Notification> due = new ArrayList<>();
        for (AlarmRecord alarm : open.values()) {
            Told told = told(alarm);
            if (told == Told.NOTHING) {
                due.add(wording.start(alarm));
            }
            if (told != Told.END && alarm.end() != null) {
                due.add(wording.end(alarm, alarm.end()));
            }
        }
        return due;
    }

    @Override
    public synchronized void delivered(List<Notification> sent) {
        sent.forEach(each -> receipts.put(each.alarm(), each.starts() ? Told.START : Told.END));
        wakeNotifier.run();
    }

    @Override
    public synchronized List<Notification> active() {
        return open.values().stream()
                .filter(alarm -> alarm.isActive()
                        && rules.named(alarm.rule(), alarm.metric()).notifies())
                .map(wording::start)
                .toList();
    }

    private Told told(AlarmRecord alarm) {
        return receipts.getOrDefault(alarm.id(), alarm.told());
    }
}

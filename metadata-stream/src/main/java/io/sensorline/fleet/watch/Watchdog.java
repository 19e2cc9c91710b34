package io.sensorline.fleet.watch;

import io.sensorline.core.webhook.Notification;
import io.sensorline.core.webhook.Outbox;
import io.sensorline.fleet.cluster.Pipeline;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.service.loop.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The loop that counts how long gateways are quiet, and has the webhook told of what is wrong. It goes by no wall clock. */
public final class Watchdog implements Worker, Outbox {
    private static final long INTERVAL_MILLIS = 2000;

    /** A longer pause between steps was this process's own, and is nobody's silence. */
    private static final long LONGEST_STEP_MILLIS = 5000;

    private static final long ABSENCES_SAVED_MILLIS = 600_000;

    private final Fleet fleet;
    private final Diagnosis diagnosis;
    private final Supplier<Pipeline> pipeline;
    private final WatchFile file;
    private final LongSupplier clock;
    private final long silenceMillis;
    private final Notices notices;

    /** Those from before the start, which wait until the fleet has been read to the present. */
    private volatile List<WatchFile.Absence> earlierAbsences;

    private volatile boolean unsaved;
    private @Nullable Runnable wakeWebhook;
    private long steppedAt;
    private long savedAt;

    /** Brokers that start together with this service have not lost their quorum. */
    private long brokersDueAt;

    /** The clock gives monotonic milliseconds. */
    public Watchdog(
            Fleet fleet,
            Diagnosis diagnosis,
            Supplier<Pipeline> pipeline,
            WatchFile file,
            Duration silence,
            LongSupplier clock) {
        this.fleet = fleet;
        this.diagnosis = diagnosis;
        this.pipeline = pipeline;
        this.file = file;
        this.clock = clock;
        silenceMillis = silence.toMillis();
        notices = new Notices(file.notices(), silence);
        earlierAbsences = file.absences();
        steppedAt = clock.getAsLong();
        savedAt = steppedAt;
        brokersDueAt = steppedAt + silenceMillis;
    }

    /** Until this is called, before the loop starts, nothing is queued for a webhook. */
    public void notifies(Runnable wake) {
        wakeWebhook = wake;
    }

    @Override
    public int step() {
        long now = clock.getAsLong();
        Pipeline seen = pipeline.get();
        synchronized (fleet) {
            earlierAbsences.forEach(absence -> fleet.wasQuiet(absence.gateway(), absence.heard(), absence.millis()));
            if (seen.isCurrent(now)) {
                earlierAbsences = List.of();
                fleet.watched(Math.min(now - steppedAt, LONGEST_STEP_MILLIS));
            }
        }
        steppedAt = now;
        boolean news = wakeWebhook != null && review(seen, now);
        if (news
                || unsaved
                || (now - savedAt >= ABSENCES_SAVED_MILLIS && !absences().isEmpty())) {
            savedAt = now;
            save();
        }
        if (news && wakeWebhook != null) {
            wakeWebhook.run();
        }
        return 0;
    }

    private boolean review(Pipeline seen, long now) {
        List<Problem> problems = diagnosis.of(seen);
        if (seen.replicas() != null && seen.replicas().quorum()) {
            brokersDueAt = Math.min(brokersDueAt, now);
        }
        return notices.review(
                problems,
                told -> told.canBeSeen(seen, problems, now),
                problem ->
                        problem.kind() == Problem.Kind.QUORUM_LOST ? now >= brokersDueAt : !diagnosis.isEarly(problem),
                now,
                Instant.now());
    }

    @Override
    public long idleMillis() {
        return INTERVAL_MILLIS;
    }

    @Override
    public void stop() {
        save();
    }

    @Override
    public List<Notification> due() {
        return notices.due();
    }

    @Override
    public void delivered(List<Notification> sent) {
        notices.delivered(sent);
        save();
    }

    @Override
    public List<Notification> active() {
        return notices.active();
    }

    /** If the card is full, notifications still go out, and the loop tries again. */
    private void save() {
        unsaved = true;
        file.save(notices, earlierAbsences.isEmpty() ? absences() : earlierAbsences);
        unsaved = false;
    }

    private List<WatchFile.Absence> absences() {
        synchronized (fleet) {
            return fleet.gateways().stream()
                    .filter(gateway -> gateway.quiet() > silenceMillis)
                    .map(gateway -> new WatchFile.Absence(
                            gateway.name(), gateway.progress().heard(), gateway.quiet()))
                    .toList();
        }
    }
}

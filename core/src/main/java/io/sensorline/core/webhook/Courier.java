package io.sensorline.core.webhook;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Empties an outbox into the webhook, in order, and never gives up. After a burst of requests it keeps to a pace, and
 * all that has gathered meanwhile shares one request. One thread makes all calls.
 */
public final class Courier {
    private static final int BURST = 10;
    private static final long FIRST_RETRY_MILLIS = 1000;
    private static final long LAST_RETRY_MILLIS = 60_000;
    /** Well inside the five minutes after which Alertmanager, by default, takes an alert for ended. */
    private static final long REMINDER_MILLIS = 60_000;

    private final Webhook webhook;
    private final Outbox outbox;
    private final long paceMillis;
    private final LongSupplier millis;

    /** When the requests so far would have been made, had each kept to the pace. */
    private long pacedUntil;

    private long remindAt;
    private long retryAt;
    private long retryMillis = FIRST_RETRY_MILLIS;
    private @Nullable String problem;

    /** The clock is one that never jumps. */
    public Courier(Webhook webhook, Outbox outbox, Duration pace, LongSupplier millis) {
        this.webhook = webhook;
        this.outbox = outbox;
        this.paceMillis = webhook.dialect().keepsAlerts() ? 0 : pace.toMillis();
        this.millis = millis;
        pacedUntil = millis.getAsLong();
        remindAt = pacedUntil;
        retryAt = pacedUntil;
    }

    /** Sends what it is time to send, and returns how many notifications that delivered. */
    public int step() throws InterruptedException {
        long now = millis.getAsLong();
        if (now < retryAt || now < pacedUntil - (BURST - 1) * paceMillis) {
            return 0;
        }
        try {
            int delivered = deliver(now);
            remind(now);
            problem = null;
            retryMillis = FIRST_RETRY_MILLIS;
            return delivered;
        } catch (Undelivered e) {
            problem = e.getMessage();
            retryAt = millis.getAsLong() + retryMillis;
            retryMillis = Math.min(LAST_RETRY_MILLIS, 2 * retryMillis);
            return 0;
        }
    }

    /** Why the last request failed, while it is still to be made again. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    private int deliver(long now) throws Undelivered, InterruptedException {
        List<Notification> share = share(outbox.due(), 0);
        if (!share.isEmpty()) {
            webhook.send(share);
            pacedUntil = Math.max(pacedUntil, now) + paceMillis;
            outbox.delivered(share);
        }
        return share.size();
    }

    private void remind(long now) throws Undelivered, InterruptedException {
        if (!webhook.dialect().keepsAlerts() || now < remindAt) {
            return;
        }
        List<Notification> active = outbox.active();
        for (int from = 0; from < active.size(); from += webhook.dialect().most()) {
            webhook.send(share(active, from));
        }
        // With none, it looks again at once: a router that takes over must remind before the alerts lapse.
        remindAt = active.isEmpty() ? now : now + REMINDER_MILLIS;
    }

    private List<Notification> share(List<Notification> all, int from) {
        return all.stream().skip(from).limit(webhook.dialect().most()).toList();
    }
}

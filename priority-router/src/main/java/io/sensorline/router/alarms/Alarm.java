package io.sensorline.router.alarms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.AlarmRecord.End;
import io.sensorline.core.records.AlarmRecord.Reason;
import io.sensorline.core.records.AlarmRecord.Sample;
import io.sensorline.core.records.AlarmRecord.Told;
import io.sensorline.core.rules.Rule;
import io.sensorline.core.rules.Rules;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One excursion of one sensor under one rule. It goes by event time, so readings may come in any order, and twice. It
 * is active from its first urgent reading, and ends once, for good:
 *
 * <ul>
 *   <li>recovered, when a calm reading is later than every urgent one, and the rule's hold has passed;
 *   <li>quiet, when the rule has no bound, and its hold has passed;
 *   <li>expired, when the sensor has stopped reporting.
 * </ul>
 */
final class Alarm {
    final String id;
    final Rule rule;
    final String sensor;
    private final String gateway;
    private final String metric;
    private final Sample first;

    private Sample last;
    private long offset;
    private @Nullable Sample calm;
    /** The event time of the newest reading of any value. */
    private Instant newest;

    private Instant heard;
    private @Nullable End end;
    private Told told;

    Alarm(AlarmRecord stored, Rules rules) {
        id = stored.id();
        rule = rules.named(stored.rule(), stored.metric());
        sensor = stored.sensor();
        gateway = stored.gateway();
        metric = stored.metric();
        first = stored.first();
        last = stored.last();
        offset = stored.offset();
        calm = stored.calm();
        newest = calm == null ? last.time() : calm.time();
        heard = stored.heard();
        end = stored.end();
        told = stored.told();
    }

    /** Its id is the same whichever notifier starts it. */
    static Alarm start(String rule, Urgent reading, Sample sample, Instant now, Rules rules) {
        String name = rule + "\n" + reading.sensor() + "\n" + sample.time();
        return new Alarm(
                new AlarmRecord(
                        AlarmRecord.VERSION,
                        UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString(),
                        rule,
                        reading.sensor(),
                        reading.gateway(),
                        reading.metric(),
                        sample,
                        sample,
                        reading.offset(),
                        null,
                        now,
                        null,
                        Told.NOTHING),
                rules);
    }

    AlarmRecord stored() {
        return new AlarmRecord(
                AlarmRecord.VERSION,
                id,
                rule.name(),
                sensor,
                gateway,
                metric,
                first,
                last,
                offset,
                calm,
                heard,
                end,
                told);
    }

    /** The reading's sample. With a time that no clock vouches for, it counts as the newest, unless it is read again. */
    Sample place(Urgent reading) {
        Sample sample = reading.sample();
        boolean moved = reading.timeUnverified()
                && reading.offset() > offset
                && !sample.time().isAfter(newest);
        return moved ? new Sample(newest.plusMillis(1), sample.value()) : sample;
    }

    /** Whether an urgent reading of this time is the start of another excursion. */
    boolean isOverBy(Instant time) {
        return end != null && (calm == null ? time.isAfter(last.time()) : !time.isBefore(calm.time()));
    }

    /** Takes an urgent reading from the priority topic, and returns whether that changed anything. */
    boolean urgent(Sample sample, long at, Instant now) {
        if (end != null) {
            return false;
        }
        offset = Math.max(offset, at);
        if (!sample.time().isBefore(last.time())) {
            extend(sample);
            heard = now;
        }
        return true;
    }

    /** Takes any reading of its sensor, and returns whether that changed anything. */
    boolean reading(String ofMetric, Sample sample, Instant now) {
        if (!awaitsCalm()
                || !metric.equalsIgnoreCase(ofMetric)
                || !sample.time().isAfter(last.time())) {
            return false;
        }
        if (sample.time().isAfter(newest)) {
            newest = sample.time();
            heard = now;
        }
        if (rule.isPastBound(sample.value())) {
            extend(sample);
        } else if (rule.isCalm(sample.value()) && (calm == null || sample.time().isAfter(calm.time()))) {
            calm = sample;
        }
        return true;
    }

    /** At equal times the urgent reading wins: lines may be timed only to the minute. */
    private void extend(Sample sample) {
        last = sample;
        newest = sample.time().isAfter(newest) ? sample.time() : newest;
        if (calm != null && !calm.time().isAfter(sample.time())) {
            calm = null;
        }
    }

    /** How it would end now, if it is active and its time has come. */
    @Nullable
    End dueEnd(Instant now, Duration expiry) {
        if (end != null) {
            return null;
        }
        boolean held = isUnheardFor(rule.hold(), now);
        if (!rule.hasBound()) {
            return held ? new End(last.time().plus(rule.hold()), Reason.QUIET) : null;
        }
        if (calm != null && (held || !newest.isBefore(last.time().plus(rule.hold())))) {
            return new End(calm.time(), Reason.RECOVERED);
        }
        return isUnheardFor(expiry, now) ? new End(newest.plus(expiry), Reason.EXPIRED) : null;
    }

    void end(End how) {
        end = how;
    }

    /** Notes what the webhook has taken, and returns whether that is news. */
    boolean tell(Told event) {
        boolean news = event.compareTo(told) > 0;
        told = news ? event : told;
        return news;
    }

    boolean isUnheardFor(Duration span, Instant now) {
        return !now.isBefore(heard.plus(span));
    }

    boolean isActive() {
        return end == null;
    }

    boolean isDone() {
        return told == Told.END;
    }

    boolean awaitsCalm() {
        return end == null && rule.hasBound();
    }

    Instant lastUrgent() {
        return last.time();
    }
}

package io.sensorline.router.alarms;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.records.AlarmRecord;
import io.sensorline.core.records.AlarmRecord.End;
import io.sensorline.core.records.AlarmRecord.Sample;
import io.sensorline.core.webhook.Notification;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts an alarm's start and end into words, in the site's time. */
final class Wording {
    private final DateTimeFormatter clock;

    Wording(ZoneId zone) {
        clock = DateTimeFormatter.ofPattern("dd/MM/uuuu HH:mm:ss", Locale.ROOT).withZone(zone);
    }

    Notification start(AlarmRecord alarm) {
        return notification(alarm, alarm.first().value(), ": " + reading(alarm, "is", alarm.first()), null);
    }

    Notification end(AlarmRecord alarm, End end) {
        Sample sample = requireNonNullElse(alarm.calm(), alarm.last());
        String text = switch (end.reason()) {
            case RECOVERED -> reading(alarm, "is back to", sample);
            case QUIET -> "no more urgent readings; " + reading(alarm, "was", sample);
            case EXPIRED -> "the sensor has stopped reporting; " + reading(alarm, "was", sample);
        };
        return notification(alarm, sample.value(), " ended: " + text, end.time());
    }

    private String reading(AlarmRecord alarm, String verb, Sample sample) {
        return "%s of %s %s %s at %s"
                .formatted(alarm.metric(), alarm.sensor(), verb, sample.value(), clock.format(sample.time()));
    }

    private static Notification notification(
            AlarmRecord alarm, BigDecimal value, String afterRule, @Nullable Instant endedAt) {
        return new Notification(
                alarm.id(),
                alarm.rule(),
                alarm.sensor(),
                alarm.gateway(),
                alarm.metric(),
                value,
                alarm.rule() + afterRule,
                alarm.first().time(),
                endedAt);
    }
}

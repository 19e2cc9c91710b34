package io.sensorline.gateway.mqtt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Row;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Remembered;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.LineOrder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads a subscription's messages. The readings become lines, so that those of many sensors share a batch. What cannot
 * be read keeps its bytes.
 */
final class Payloads {
    /** Hears what a message holds. */
    interface Listener {
        /** The flag says whether its time is that of the message's arrival. */
        void reading(Reading reading, boolean stamped);

        /** Read with these options, the bytes give a reject and nothing else. */
        void reject(byte[] bytes, Options options);
    }

    private static final Pattern PRESENCE = Pattern.compile("(?i)\\s*(online|offline|(dis)?connected)?\\s*");
    private static final Pattern HOUSEKEEPING = Pattern.compile("(?i)(update|device|color)\\..*|update_available"
            + "|(.*\\.)?(linkquality|rssi|elapsed|id|endpoint)|(.*[._])?(uptime|wifi_signal)(_.*)?");
    private static final long CLOCK_SET = Instant.parse("1971-01-01T00:00:00Z").getEpochSecond();
    private static final long HALF_HOUR = 1800;
    private static final long SKEW_SECONDS = 30;
    /** How far apart two zones can be. */
    private static final long ZONES_SECONDS = 26 * 3600;

    private final Topics topics;
    private final Options site;
    private final Options given;
    private final Remembered<Boolean> housekeeping = new Remembered<>();

    /** The options are those that the settings give to this source. Its renames are the intake's business. */
    Payloads(Topics topics, ZoneId siteZone, Options given) {
        this.topics = topics;
        this.site = Options.NONE.with(Options.SITE_ZONE, siteZone.getId());
        this.given = given.without(Options.RENAME);
    }

    void read(String topic, byte[] payload, Instant arrival, Listener listener) {
        String text = new String(payload, ISO_8859_1).stripLeading();
        boolean json = text.startsWith("{") || text.startsWith("[");
        Topics.Origin origin = topics.origin(topic, !json).orElse(null);
        if (origin == null || PRESENCE.matcher(text).matches()) {
            return;
        }
        Options options = options(origin, json, arrival);
        LineOrder order = new LineOrder(arrival, true, "");
        Rows.learn(payload, options, arrival, order, row -> {
            for (Reading reading : row.readings()) {
                if (!isHousekeeping(reading.metric())) {
                    tell(reading, row.stamped(), origin, arrival, listener);
                }
            }
            // ESPHome's text sensors share the topics of its numbers, which it never garbles.
            if (origin.maker() != Topics.Maker.ESPHOME) {
                reject(payload, row, listener);
            }
        });
    }

    private boolean isHousekeeping(String metric) {
        Boolean known = housekeeping.get(metric);
        return known == null
                ? housekeeping.put(metric, HOUSEKEEPING.matcher(metric).matches())
                : known;
    }

    private Options options(Topics.Origin origin, boolean json, Instant arrival) {
        Map<String, String> options = new HashMap<>();
        // A level that is no name is rejected with the row, and must not be refused as an option.
        if (Limits.isName(origin.sensor())) {
            options.put(Options.SENSOR, origin.sensor());
        }
        if (Limits.isName(origin.metric()) && (!json || origin.namesMetric())) {
            options.put(Options.METRIC, origin.metric());
        }
        if (json) {
            options.put(Options.SENSOR_COLUMN, Options.NO_COLUMN);
        } else if (origin.maker() == Topics.Maker.ESPHOME) {
            options.put(Options.FORMAT, "value");
        }
        options.put(Options.ARRIVAL, arrival.toString());
        return site.with(new Options(options)).with(given);
    }

    private static void reject(byte[] payload, Row row, Listener listener) {
        Cause cause = row.cause();
        if (cause != null) {
            Options options = cause.columns().isEmpty()
                    ? row.options()
                    : row.options().with(Options.COLUMNS, String.join("\n", cause.columns()));
            listener.reject(Arrays.copyOfRange(payload, row.start(), row.end()), options);
        }
    }

    private void tell(Reading reading, boolean stamped, Topics.Origin origin, Instant arrival, Listener listener) {
        EventTime time = reading.time();
        boolean unset = time.epochSecond() < CLOCK_SET;
        if (unset) {
            time = EventTime.toTheSecond(arrival);
        } else if (origin.maker() == Topics.Maker.TASMOTA && given.given(Options.ZONE) == null) {
            time = inTrueZone(time, arrival);
        }
        listener.reading(new Reading(reading.sensor(), time, reading.metric(), reading.value()), stamped || unset);
    }

    /** Tasmota names no zone, and keeps UTC+1 all year unless it is told otherwise. It publishes at once, or never. */
    private static EventTime inTrueZone(EventTime time, Instant arrival) {
        long behind = arrival.getEpochSecond() - time.epochSecond();
        long zones = Math.floorDiv(behind + HALF_HOUR / 2, HALF_HOUR) * HALF_HOUR;
        return Math.abs(zones) <= ZONES_SECONDS && Math.abs(behind - zones) <= SKEW_SECONDS
                ? new EventTime(time.epochSecond() + zones, time.nano(), time.precision())
                : time;
    }
}

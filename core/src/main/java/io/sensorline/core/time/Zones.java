package io.sensorline.core.time;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Zones as files name them. */
public final class Zones {
    /** Those that mean one thing wherever they are used, unlike CST and IST. */
    private static final Map<String, Integer> HOURS = Map.ofEntries(
            Map.entry("WET", 0),
            Map.entry("WEST", 1),
            Map.entry("CET", 1),
            Map.entry("CEST", 2),
            Map.entry("MEZ", 1),
            Map.entry("MESZ", 2),
            Map.entry("EET", 2),
            Map.entry("EEST", 3),
            Map.entry("JST", 9),
            Map.entry("AEST", 10),
            Map.entry("AEDT", 11),
            Map.entry("NZST", 12),
            Map.entry("NZDT", 13),
            Map.entry("EDT", -4),
            Map.entry("EST", -5),
            Map.entry("MDT", -6),
            Map.entry("MST", -7),
            Map.entry("PDT", -7));

    private static final Map<String, String> PAIRS = Map.of(
            "CET/CEST", "Europe/Paris",
            "MEZ/MESZ", "Europe/Berlin",
            "EET/EEST", "Europe/Athens",
            "GMT/BST", "Europe/London",
            "EST/EDT", "America/New_York",
            "CST/CDT", "America/Chicago",
            "MST/MDT", "America/Denver",
            "PST/PDT", "America/Los_Angeles");

    private static final Pattern OFFSET =
            Pattern.compile("(?:UTC|GMT) ?(?:([+-]) ?(\\d\\d?)(?::?(\\d\\d))?)?", Pattern.CASE_INSENSITIVE);

    private Zones() {}

    /** Reads {@code GMT-04:00}, {@code Europe/Madrid}, {@code CEST}, or any short name of the local zone. */
    public static ZoneId named(String name, ZoneId local) throws BadTime {
        try {
            Matcher offset = OFFSET.matcher(name);
            if (offset.matches()) {
                String sign = requireNonNullElse(offset.group(1), "+");
                return ZoneOffset.ofHoursMinutes(
                        Integer.parseInt(sign + requireNonNullElse(offset.group(2), "0")),
                        Integer.parseInt(sign + requireNonNullElse(offset.group(3), "0")));
            }
            if (name.contains("/")) {
                return ZoneId.of(PAIRS.getOrDefault(name, name));
            }
        } catch (DateTimeException e) {
            throw new BadTime("expected a zone such as Europe/Madrid or GMT-04:00");
        }
        Integer hours = HOURS.get(name);
        return hours == null ? ofLocal(name, local) : ZoneOffset.ofHours(hours);
    }

    private static ZoneId ofLocal(String name, ZoneId local) throws BadTime {
        TimeZone zone = TimeZone.getTimeZone(local);
        for (boolean summer : new boolean[] {false, true}) {
            if (name.equals(zone.getDisplayName(summer, TimeZone.SHORT, Locale.US))) {
                return ZoneOffset.ofTotalSeconds((zone.getRawOffset() + (summer ? zone.getDSTSavings() : 0)) / 1000);
            }
        }
        throw new BadTime("expected an offset, since " + name + " is not a name of " + local, "zone");
    }
}

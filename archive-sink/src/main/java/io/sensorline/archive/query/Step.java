package io.sensorline.archive.query;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The length of time that readings are summed up over: seconds from the epoch, or days or a month of the site's zone. */
public record Step(Unit unit, long count) {
    private static final Pattern AMOUNT = Pattern.compile("([1-9]\\d{0,5}) ?([smhd])");
    private static final Map<String, String> WORDS = Map.of("minute", "1m", "hour", "1h", "day", "1d", "week", "7d");
    private static final long MOST_DAYS = 36_500;

    /** What a step counts. */
    public enum Unit {
        SECONDS,
        DAYS,
        MONTH
    }

    public static Step parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.equals("month")) {
            return new Step(Unit.MONTH, 1);
        }
        // A capital M may mean months or minutes.
        Matcher amount = AMOUNT.matcher(
                WORDS.getOrDefault(word, text.strip().replace('H', 'h').replace('D', 'd')));
        if (!amount.matches()) {
            throw new BadQuery("step", "hour, day, week, month, or a length such as 30s, 15m, 6h or 10d", text);
        }
        long count = Long.parseLong(amount.group(1));
        return switch (amount.group(2)) {
            case "s" -> new Step(Unit.SECONDS, count);
            case "m" -> new Step(Unit.SECONDS, count * 60);
            case "h" -> new Step(Unit.SECONDS, count * 3600);
            default -> {
                if (count > MOST_DAYS) {
                    throw new BadQuery("step", "at most " + MOST_DAYS + " days", text);
                }
                yield new Step(Unit.DAYS, count);
            }
        };
    }

    public boolean isLocal() {
        return unit != Unit.SECONDS;
    }

    /** When the step begins that has this number: an epoch day if it is local, and else an epoch second. */
    public Instant start(long number, ZoneId zone) {
        return isLocal() ? LocalDate.ofEpochDay(number).atStartOfDay(zone).toInstant() : Instant.ofEpochSecond(number);
    }

    /** About how many steps the period has. */
    public long within(Duration period) {
        return switch (unit) {
            case SECONDS -> period.toSeconds() / count;
            case DAYS -> period.toDays() / count;
            case MONTH -> period.toDays() / 30;
        };
    }
}

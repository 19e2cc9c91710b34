package io.sensorline.campaign.load;

import io.sensorline.campaign.rig.Site;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way into one gateway, and the lines that go that way. A line follows from its number alone, and carries that
 * number as its value, so the judge need remember no text.
 */
public record Source(String gateway, Way way) {
    /** The lines of a trickle go round this many sensors, so that they reach every partition of the priority topic. */
    public static final int TRICKLE_SENSORS = 6;

    private static final int BULK_SENSORS = 16;
    private static final int TWIN_EVERY = 50;
    private static final int BAD_EVERY = 1000;
    private static final int URGENT_EVERY = 5000;
    private static final int LINES_A_MINUTE = 5000;
    private static final List<String> LINE_TIMES = minutesOfADay("dd/MM/yyyy HH:mm");
    private static final List<String> RECORD_TIMES = minutesOfADay("yyyy-MM-dd'T'HH:mm:ss'Z'");

    /** How lines reach the gateway. */
    public enum Way {
        HTTP,
        FILE,
        /** Urgent readings only, at a steady beat, to the priority endpoint. */
        TRICKLE
    }

    public static List<Source> of(List<String> gateways) {
        return gateways.stream()
                .flatMap(gateway -> Stream.of(Way.values()).map(way -> new Source(gateway, way)))
                .toList();
    }

    /** What its sensors' ids start with, up to the last hyphen. */
    public String name() {
        return gateway + "-" + way;
    }

    /** The first line that has the same text as this one. Now and then a line is the twin of the one before it. */
    public int original(int number) {
        return way != Way.TRICKLE && number % TWIN_EVERY == 1 ? number - 1 : number;
    }

    public boolean isBad(int number) {
        return way != Way.TRICKLE && number % BAD_EVERY == BAD_EVERY - 1;
    }

    public boolean isUrgent(int number) {
        return way == Way.TRICKLE || original(number) % URGENT_EVERY == 0;
    }

    public String sensor(int number) {
        return name() + "-" + original(number) % (way == Way.TRICKLE ? TRICKLE_SENSORS : BULK_SENSORS);
    }

    public String metric(int number) {
        return way != Way.TRICKLE && isUrgent(number) ? Site.URGENT_METRIC : "Temperatura";
    }

    /** The time as the topics' records give it. */
    public String recordTime(int number) {
        return RECORD_TIMES.get(minute(number));
    }

    /** The text, without a line end. */
    public String line(int number) {
        String time = isBad(number) ? "no time" : LINE_TIMES.get(minute(number));
        return "sensor " + sensor(number) + "; " + time + "; " + metric(number) + "; " + original(number);
    }

    private int minute(int number) {
        return original(number) / LINES_A_MINUTE % LINE_TIMES.size();
    }

    private static List<String> minutesOfADay(String pattern) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
        return IntStream.range(0, 24 * 60)
                .mapToObj(minute ->
                        format.format(LocalDateTime.of(2017, 5, 7, 0, 0).plusMinutes(minute)))
                .toList();
    }
}

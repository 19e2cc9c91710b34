package io.sensorline.core.time;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites the rarer spellings of a time, such as {@code Wed, 31 Jan 2024 7:05 p. m. CET}, as the plain one. */
public final class Spellings {
    /** Text for {@link TimeReader}, and its zone. */
    record Plain(String text, ZoneId zone) {}

    private static final int LONGEST = 80;

    /** In English, Spanish and German. */
    private static final List<Pattern> MONTHS = Stream.of(
                    "jan(uary?)?|ene(ro)?|jän(ner)?",
                    "feb(ruary?|rero)?",
                    "mar(ch|zo)?|märz?|mrz",
                    "apr(il)?|abr(il)?",
                    "mayo?|mai",
                    "jun(e|io?)?",
                    "jul(y|io?)?",
                    "aug(ust)?|ago(sto)?",
                    "sep(t|tember|tiembre)?",
                    "o[ck]t(ober|ubre)?",
                    "nov(ember|iembre)?",
                    "de[cz](ember)?|dic(iembre)?")
            .map(Pattern::compile)
            .toList();

    private static final Pattern SPACES = Pattern.compile("[\\s\\u00A0\\u202F]+");
    private static final Pattern WEEKDAY = Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ");
    private static final Pattern HALF_DAY = Pattern.compile("(?i)(?<=\\d) ?([ap])\\.? ?m\\.?(?= |$)");
    private static final Pattern ZONE = Pattern.compile(" \\(?([A-Z]{2,4}[TZ]|[A-Z][a-z]+/[\\w/-]+)\\)?(?=$| \\d{4}$)");
    private static final Pattern CTIME = Pattern.compile("^(\\p{L}+ \\d\\d?) (\\d\\d?:.+) (\\d{4})$");
    private static final Pattern DAY_FIRST = Pattern.compile(
            "^(?<day>\\d\\d?)(?:\\. ?| de |[ /-])(?<month>\\p{L}+)\\.?(?: de |, |[ /-])(?<year>\\d{4}|\\d\\d)\\b");
    private static final Pattern MONTH_FIRST =
            Pattern.compile("^(?<month>\\p{L}+)\\.?[ /-](?<day>\\d\\d?)(?:, |[ /-])(?<year>\\d{4}|\\d\\d(?!:))\\b");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("^(?<year>\\d{4})[ /-](?<month>\\p{L}+)[ /-](?<day>\\d\\d?)\\b");
    private static final Pattern JOINT = Pattern.compile("^([\\d./-]{6,10})(?:_| at | - )");
    private static final Pattern DASHED_CLOCK = Pattern.compile("([ T]\\d\\d)[-.](\\d\\d)[-.](\\d\\d)$");

    private static final Pattern DATE = Pattern.compile(
            "(\\d{4}([-/.])\\d\\d?\\2\\d\\d?|\\d\\d?([-/.])\\d\\d?\\3(\\d{4}|\\d\\d))|(19|2[01])\\d\\d[01]\\d[0-3]\\d");
    private static final Pattern CLOCK = Pattern.compile("\\d\\d?:\\d\\d(:\\d\\d([.,]\\d+)?)?[ \\w.:+-]{0,14}");
    private static final Pattern DATE_AND_CLOCK =
            Pattern.compile("(?:" + DATE + ")(?:T|,? )(?:" + CLOCK + "|\\d{4}(\\d\\d)?Z?)");

    /** By outline, and for all threads. The patterns cost microseconds, and all the times of one source look alike. */
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    private static final int REMEMBERED = 4096;

    /** What a cell holds, whatever the order of its date. */
    public enum Shape {
        DATE,
        CLOCK,
        DATE_AND_CLOCK,
        OTHER
    }

    private Spellings() {}

    public static Shape shape(String cell) {
        if (cell.length() > LONGEST) {
            return Shape.OTHER;
        }
        if (SHAPES.size() >= REMEMBERED) {
            SHAPES.clear();
        }
        String outline = outline(cell);
        Shape shape = SHAPES.get(outline);
        return shape == null ? SHAPES.computeIfAbsent(outline, Spellings::judge) : shape;
    }

    /** With each digit a 1, but for runs of eight: whether those are a date depends on their values. */
    private static String outline(String cell) {
        char[] outline = cell.toCharArray();
        int run = 0;
        for (int i = 0; i <= outline.length; i++) {
            if (i < outline.length && outline[i] >= '0' && outline[i] <= '9') {
                outline[i] = '1';
                run++;
            } else {
                if (run == 8) {
                    cell.getChars(i - run, i, outline, i - run);
                }
                run = 0;
            }
        }
        return new String(outline);
    }

    private static Shape judge(String cell) {
        if (cell.chars().filter(Character::isDigit).count() < 3) {
            return Shape.OTHER;
        }
        String text = respell(ZONE.matcher(cell).replaceFirst(""));
        if (DATE_AND_CLOCK.matcher(text).matches()) {
            return Shape.DATE_AND_CLOCK;
        }
        if (DATE.matcher(text).matches()) {
            return Shape.DATE;
        }
        return CLOCK.matcher(text).matches() ? Shape.CLOCK : Shape.OTHER;
    }

    static Plain plain(String text, ZoneId local) throws BadTime {
        if (text.length() > LONGEST) {
            return new Plain(text, local);
        }
        Matcher zone = ZONE.matcher(text.replace(" UTC", " GMT"));
        if (!zone.find()) {
            return new Plain(respell(text), local);
        }
        ZoneId named = Zones.named(zone.group(1), local);
        return new Plain(respell(zone.replaceFirst("")), named);
    }

    private static String respell(String cell) {
        String text = WEEKDAY.matcher(SPACES.matcher(cell).replaceAll(" ")).replaceFirst("");
        text = CTIME.matcher(HALF_DAY.matcher(text).replaceFirst(" $1M")).replaceFirst("$1 $3 $2");
        for (Pattern order : List.of(DAY_FIRST, MONTH_FIRST, YEAR_FIRST)) {
            Matcher date = order.matcher(text);
            int month = date.find() ? month(date.group("month")) : 0;
            if (month > 0) {
                int year = Integer.parseInt(date.group("year"));
                text = (year < 100 ? TimeReader.wholeYear(year) : year) + "-" + month + "-" + date.group("day")
                        + text.substring(date.end());
                break;
            }
        }
        return DASHED_CLOCK.matcher(JOINT.matcher(text).replaceFirst("$1 ")).replaceFirst("$1:$2:$3");
    }

    /** From 1, or 0 for any other word. */
    private static int month(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        for (int i = 0; i < MONTHS.size(); i++) {
            if (MONTHS.get(i).matcher(lower).matches()) {
                return i + 1;
            }
        }
        return 0;
    }
}

package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.Remembered;
import io.sensorline.core.lines.Values;
import io.sensorline.core.reading.Limits;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as tables show them: {@code 21,5}, {@code 1,013.25}, {@code 18.7*C}, {@code ON}. One that reads two
 * ways, as {@code 1,234} does, is refused unless the options say which. Not for several threads.
 */
public final class Numbers {
    /** Found: the one mark that was seen before decimals. The option {@code decimal} also makes the other one group. */
    public static final String MARK = "mark";

    private static final Set<String> NO_VALUE = Set.of(
            "",
            "-",
            "--",
            "---",
            "?",
            "na",
            "n/a",
            "#n/a",
            "nan",
            "-nan",
            "null",
            "none",
            "nil",
            "unavailable",
            "unknown");
    private static final Map<String, String> SWITCHES = Map.of("true", "1", "on", "1", "false", "0", "off", "0");

    /** Only these, since in 1.2k or 12abc the rest is no unit. They are in lower case, without degree signs. */
    private static final Set<String> UNITS =
            Set.of(("deg c f % %rh rh pa hpa kpa mbar mb bar inhg mmhg psi lx lux ppm ppb "
                            + "ug/m3 mg/m3 g/m3 v mv a ma w kw wh kwh va hz db dba dbm w/m2 mm cm km in ft m/s km/h mph "
                            + "kn mm/h l ml l/min m3 g kg s ms min us/cm ms/cm ph ohm ohms kohm rpm kelvin metres")
                    .split(" ", -1));

    private final Values values = new Values();
    private final Set<String> missingWords = new HashSet<>();
    private final Set<Double> missingNumbers = new HashSet<>();
    private final Remembered<String> units = new Remembered<>();
    private final char decimal;
    private final char seen;
    private final boolean semicolons;
    private String unit = "";
    private char mark;
    private boolean grouped;

    public Numbers(Options options) {
        decimal = markNamed(options.get(Options.DECIMAL));
        seen = markNamed(options.found(MARK));
        semicolons = ";".equals(options.get(Options.DELIMITER));
        for (String missing : options.list(Options.MISSING)) {
            missingWords.add(missing.strip().toLowerCase(Locale.ROOT));
            if (missing.strip().matches("[+-]?\\d+([.,]\\d+)?([eE][+-]?\\d+)?")) {
                missingNumbers.add(Double.valueOf(missing.replace(',', '.')));
            }
        }
    }

    private static char markNamed(@Nullable String name) {
        return name == null ? 0 : name.equals("comma") ? ',' : '.';
    }

    /** Whether the text says that there is no value. */
    public boolean isMissing(String text) {
        if (missingWords.isEmpty() && !text.isEmpty() && isDigit(text, text.length() - 1)) {
            return false;
        }
        String word = text.toLowerCase(Locale.ROOT);
        return NO_VALUE.contains(word) || missingWords.contains(word);
    }

    /** Whether the number stands for no value, as -999 and -999.0 both may. */
    boolean standsForMissing(String number) {
        return !missingNumbers.isEmpty() && missingNumbers.contains(Double.valueOf(number));
    }

    /** The unit of the last number, or nothing. */
    public String unit() {
        return unit;
    }

    /** The mark that the last number, by itself, showed to be before its decimals; or 0. */
    public char mark() {
        return mark;
    }

    /** Whether the last number had both a point and a comma. */
    public boolean grouped() {
        return grouped;
    }

    /** Whether the text is meant as a number, though it may be one that {@link #read} refuses. */
    public boolean isNumber(String text) {
        try {
            return read(text) != null;
        } catch (BadLine e) {
            return true;
        }
    }

    /** The number as JSON spells it, or null if the text is no number. */
    public @Nullable String read(String text) throws BadLine {
        unit = "";
        mark = 0;
        grouped = false;
        int start = !text.isEmpty() && "+-\u2212".indexOf(text.charAt(0)) >= 0 ? 1 : 0;
        int end = endOfDigits(text, start);
        if (end == start) {
            return SWITCHES.get(text.toLowerCase(Locale.ROOT));
        }
        int scaled = endOfExponent(text, end);
        if (scaled < text.length()) {
            unit = unitOf(text.substring(scaled));
            if (unit.isEmpty()) {
                return null;
            }
        }
        String digits = ungroup(text.substring(start, end), scaled > end, text);
        if (digits == null) {
            return null;
        }
        String signed = start == 1 && text.charAt(0) != '+' ? "-" + digits : digits;
        return exact(scaled > end ? signed + text.substring(end, scaled) : signed);
    }

    /** Checks a number that has no grouping and no unit. Most are spelt as they should be already. */
    String exact(String number) throws BadLine {
        int start = number.startsWith("-") ? 1 : 0;
        boolean plain = number.length() <= Limits.NUMBER_CHARACTERS
                && isDigit(number, start)
                && isDigit(number, number.length() - 1)
                && (number.charAt(start) != '0' || !isDigit(number, start + 1));
        int points = 0;
        for (int i = start; plain && i < number.length(); i++) {
            plain = isDigit(number, i) || (number.charAt(i) == '.' && points++ == 0);
        }
        return plain ? number : values.read(number);
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c >= '0' && c <= '9') {
                end = at + 1;
            } else if (c != '.' && c != ',' && !(end > start && isGap(c) && isDigit(text, at + 1))) {
                break;
            }
        }
        return end > start && end == text.length() - 1 && text.charAt(end) == '.' ? end + 1 : end;
    }

    private static int endOfExponent(String text, int start) {
        if (start == text.length() || (text.charAt(start) | 0x20) != 'e') {
            return start;
        }
        int at = text.startsWith("-", start + 1) || text.startsWith("+", start + 1) ? start + 2 : start + 1;
        int end = at;
        while (isDigit(text, end)) {
            end++;
        }
        return end == at ? start : end;
    }

    private String unitOf(String suffix) {
        String known = units.get(suffix);
        if (known != null) {
            return known;
        }
        // A bare K or M may multiply, so only the space before it makes it a unit.
        String word = suffix.replaceFirst("^(\\h|[°º])K$", "kelvin")
                .replaceFirst("^\\hm$", "metres")
                .replaceFirst("^\\h*[°º]$", "deg")
                .replaceAll("[\\h°º*]", "")
                .replaceAll("[µμ]", "u")
                .replace('²', '2')
                .replace('³', '3')
                .replace('℃', 'c')
                .replace('℉', 'f')
                .toLowerCase(Locale.ROOT);
        return units.put(suffix, UNITS.contains(word) ? word : "");
    }

    private @Nullable String ungroup(String digits, boolean scaled, String text) throws BadLine {
        int last = -1;
        int marks = 0;
        for (int i = 0; i < digits.length(); i++) {
            if (!isDigit(digits, i)) {
                last = i;
                marks++;
            }
        }
        if (marks == 0) {
            return digits;
        }
        char lastMark = digits.charAt(last);
        if (marks > 1 || isGap(lastMark)) {
            return ungroupAll(digits, last);
        }
        boolean twoWays = !scaled && digits.length() - last == 4 && last >= 1 && last <= 3 && digits.charAt(0) != '0';
        if (twoWays && !isDecimal(lastMark, text)) {
            return digits.substring(0, last) + digits.substring(last + 1);
        }
        mark = twoWays ? 0 : lastMark;
        return digits.replace(',', '.');
    }

    private @Nullable String ungroupAll(String digits, int last) {
        char lastMark = digits.charAt(last);
        boolean decimals = !isGap(lastMark) && digits.indexOf(lastMark) == last;
        String whole = decimals ? digits.substring(0, last) : digits;
        if (!isGrouped(whole)) {
            return null;
        }
        char group = whole.charAt(whole.length() - 4);
        // 23.456.789 may be an address, or a decimal that a spreadsheet took for a large number.
        if (group == decimal || (!decimals && group == '.' && decimal == 0)) {
            return null;
        }
        mark = decimals ? lastMark : 0;
        grouped = decimals && !isGap(group);
        return whole.replace(String.valueOf(group), "") + (decimals ? "." + digits.substring(last + 1) : "");
    }

    /** Whether the digits are in threes, with one sign between them. */
    private static boolean isGrouped(String whole) {
        if (whole.length() < 5 || whole.length() > 15 || whole.length() % 4 == 0 || whole.charAt(0) == '0') {
            return false;
        }
        char group = whole.charAt(whole.length() - 4);
        for (int i = 0; i < whole.length(); i++) {
            if ((whole.length() - i) % 4 == 0 ? whole.charAt(i) != group || isDigit(whole, i) : !isDigit(whole, i)) {
                return false;
            }
        }
        return true;
    }

    /** What the mark is in a number such as 1,234. Semicolons separate cells where commas are decimal. */
    private boolean isDecimal(char found, String text) throws BadLine {
        if (decimal != 0) {
            return found == decimal;
        }
        if (seen == found || (seen == 0 && (found == '.' || semicolons))) {
            return true;
        }
        if (found == ',' && seen == '.' && !semicolons) {
            return false;
        }
        throw new BadLine(
                        Cause.Field.VALUE,
                        "expected a number that shows whether its mark is for decimals or thousands",
                        text)
                .forWantOf(Options.DECIMAL);
    }

    private static boolean isGap(char c) {
        return c == ' ' || c == '\u00A0' || c == '\u202F' || c == '\'';
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
}

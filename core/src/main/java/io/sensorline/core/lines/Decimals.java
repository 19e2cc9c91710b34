package io.sensorline.core.lines;

/** Numbers that are spelt as JSON spells them, with no exponent. Nearly every value is. */
public final class Decimals {
    /** So many digits are exact in a double, as is their scale. */
    private static final int EXACT_DIGITS = 15;

    private Decimals() {}

    /** The double nearest to a JSON number. The JDK is slow to find that of a short one. */
    public static double nearest(String number) {
        boolean negative = number.startsWith("-");
        long digits = 0;
        long scale = 0;
        for (int i = negative ? 1 : 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (c == '.') {
                scale = 1;
            } else if (c > '9' || i >= EXACT_DIGITS) {
                return Double.parseDouble(number);
            } else {
                digits = digits * 10 + (c - '0');
                scale *= 10;
            }
        }
        return (negative ? -digits : digits) / (double) Math.max(1, scale);
    }

    /** Where the longest such number from there ends, or {@code from} if there is none. */
    public static int end(byte[] bytes, int from, int to) {
        int start = from < to && bytes[from] == '-' ? from + 1 : from;
        int point = start < to && bytes[start] == '0' ? start + 1 : afterDigits(bytes, start, to);
        if (point == start) {
            return from;
        }
        if (point == to || bytes[point] != '.') {
            return point;
        }
        int end = afterDigits(bytes, point + 1, to);
        return end > point + 1 ? end : point;
    }

    public static int afterDigits(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        return at;
    }
}

package io.sensorline.core.lines;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Looks at bytes eight at a time. Every line is searched several times, and the JIT does not do this by itself. */
public final class Words {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = 0x8080808080808080L;

    private Words() {}

    /** The index of the first such byte in {@code [from, to)}, or {@code to}. */
    public static int find(byte[] bytes, int from, int to, byte wanted) {
        return findBelow(bytes, from, to, wanted, 1);
    }

    /** The index of the first byte in {@code [from, to)} that is under the bound when read unsigned, or {@code to}. */
    static int findBelow(byte[] bytes, int from, int to, int bound) {
        return findBelow(bytes, from, to, (byte) 0, bound);
    }

    private static int findBelow(byte[] bytes, int from, int to, byte flip, int bound) {
        int at = from;
        // A word may reach past the stretch, though not past the array.
        for (int end = Math.min(to, bytes.length - Long.BYTES + 1); at < end; at += Long.BYTES) {
            long word = (long) LONGS.get(bytes, at) ^ (ONES * (flip & 0xFF));
            long found = (word - ONES * bound) & ~word & TOPS;
            if (found != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        while (at < to && ((bytes[at] ^ flip) & 0xFF) >= bound) {
            at++;
        }
        return Math.min(at, to);
    }

    /** Whether {@code bytes[from, to)} start with {@code text[textFrom, textTo)}. For short text it beats a call. */
    public static boolean stands(byte[] text, int textFrom, int textTo, byte[] bytes, int from, int to) {
        int length = textTo - textFrom;
        if (length > to - from) {
            return false;
        }
        if (length < Long.BYTES) {
            return head(text, textFrom, textTo) == head(bytes, from, from + length);
        }
        int last = length - Long.BYTES;
        for (int at = 0; at < last; at += Long.BYTES) {
            if ((long) LONGS.get(text, textFrom + at) != (long) LONGS.get(bytes, from + at)) {
                return false;
            }
        }
        return (long) LONGS.get(text, textFrom + last) == (long) LONGS.get(bytes, from + last);
    }

    /** Up to eight bytes from the start of the stretch, the first lowest, and then zeros. */
    static long head(byte[] bytes, int from, int to) {
        int length = to - from;
        if (from + Long.BYTES <= bytes.length && length > 0) {
            return (long) LONGS.get(bytes, from) & (-1L >>> (Long.SIZE - Byte.SIZE * Math.min(length, Long.BYTES)));
        }
        long word = 0;
        for (int at = to - 1; at >= from; at--) {
            word = word << Byte.SIZE | (bytes[at] & 0xFF);
        }
        return word;
    }

    /** For bytes that are known to be ASCII. The constructors that take a charset are too large to be inlined. */
    @SuppressWarnings("deprecation")
    public static String ascii(byte[] bytes, int from, int to) {
        return new String(bytes, 0, from, to - from);
    }
}

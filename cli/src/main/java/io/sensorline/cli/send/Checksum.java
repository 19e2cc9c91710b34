package io.sensorline.cli.send;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** 64 bits that stand for the bytes so far. They guard against accident, so two fast CRCs serve as well as a digest. */
final class Checksum {
    private static final int STEP = 1 << 20;

    private final CRC32 first = new CRC32();
    private final CRC32C second = new CRC32C();
    private long length;

    void add(byte[] bytes, int from, int to) {
        first.update(bytes, from, to - from);
        second.update(bytes, from, to - from);
        length += to - from;
    }

    /** Reads on until it stands for so many bytes, or the stream ends. */
    void addUpTo(long wanted, InputStream in) throws IOException {
        byte[] buffer = new byte[(int) Math.min(STEP, wanted - length)];
        for (int read; (read = in.readNBytes(buffer, 0, (int) Math.min(buffer.length, wanted - length))) > 0; ) {
            add(buffer, 0, read);
        }
    }

    long length() {
        return length;
    }

    long value() {
        return first.getValue() << 32 | second.getValue();
    }
}

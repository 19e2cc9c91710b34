package io.sensorline.cli.send;

import io.sensorline.core.lines.LineEnds;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a stream in parts that end where lines do, in constant memory. */
public final class Chunks {
    private static final int CHUNK_BYTES = 3 << 20;

    private final InputStream in;
    private final byte[] buffer = new byte[CHUNK_BYTES];
    private int held;

    public Chunks(InputStream in) {
        this.in = in;
    }

    /** Empty at the end. */
    public byte[] next() throws IOException {
        held += in.readNBytes(buffer, held, buffer.length - held);
        // Not the last byte, which may be half of a CRLF.
        int whole = held < buffer.length ? held : LineEnds.afterLast(buffer, 0, held - 1);
        if (whole > 0 && whole < held && buffer[whole - 1] == '\r' && buffer[whole] == '\n') {
            whole++;
        }
        // A line that fills the buffer is far past the limit, and its parts are rejected.
        byte[] chunk = Arrays.copyOf(buffer, whole == 0 ? held : whole);
        held -= chunk.length;
        System.arraycopy(buffer, chunk.length, buffer, 0, held);
        return chunk;
    }
}

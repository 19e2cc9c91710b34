package io.sensorline.core.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a stream in parts that end where rows do, in constant memory. */
public final class Chunks {
    private static final int CHUNK_BYTES = 3 << 20;

    private final InputStream in;
    private final byte[] buffer = new byte[CHUNK_BYTES];
    private Options options;
    private int held;

    public Chunks(InputStream in, Options options) {
        this.in = in;
        this.options = options;
    }

    /** Empty at the end. */
    public byte[] next() throws IOException {
        held += in.readNBytes(buffer, held, buffer.length - held);
        int whole = held;
        if (held == buffer.length) {
            // Not the last byte, which may be half of a CRLF.
            byte[] seen = Arrays.copyOf(buffer, held - 1);
            options = options.finding(Options.FORMAT, Formats.of(seen, options).name());
            whole = Formats.wholeRows(seen, options);
            if (whole > 0 && buffer[whole - 1] == '\r' && buffer[whole] == '\n') {
                whole++;
            }
        }
        // A row that fills the buffer is far past the limit, and its parts are rejected.
        byte[] chunk = Arrays.copyOf(buffer, whole == 0 ? held : whole);
        held -= chunk.length;
        System.arraycopy(buffer, chunk.length, buffer, 0, held);
        return chunk;
    }
}

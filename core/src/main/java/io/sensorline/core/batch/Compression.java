package io.sensorline.core.batch;

import com.github.luben.zstd.Zstd;

/** Batches are compressed once, as they enter the spool, which spares the SD card as well as the network. */
public final class Compression {
    private static final int FASTEST = 1;

    private Compression() {}

    public static byte[] compress(byte[] bytes) {
        return Zstd.compress(bytes, FASTEST);
    }

    /** Throws a runtime exception unless the bytes are a Zstandard frame of just that size. */
    public static byte[] expand(byte[] compressed, int size) {
        byte[] bytes = Zstd.decompress(compressed, size);
        if (bytes.length != size) {
            throw new IllegalArgumentException("expected " + size + " bytes, found " + bytes.length);
        }
        return bytes;
    }
}

package io.sensorline.core.batch;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.util.Arrays;

/** Batches are compressed once, as they enter the spool, which spares the SD card as well as the network. */
public final class Compression {
    private static final int FASTEST = 1;

    private Compression() {}

    public static byte[] compress(byte[] bytes) {
        return compress(bytes, 0, bytes.length);
    }

    public static byte[] compress(byte[] bytes, int from, int to) {
        byte[] room = new byte[(int) Zstd.compressBound(to - from)];
        try (ZstdCompressCtx zstd = new ZstdCompressCtx()) {
            // With the checksum, a bit that flips on the card is a reject and not a wrong value.
            zstd.setLevel(FASTEST).setChecksum(true);
            return Arrays.copyOf(room, zstd.compressByteArray(room, 0, room.length, bytes, from, to - from));
        }
    }

    /** Throws a runtime exception unless the bytes are Zstandard frames of just that size. */
    public static byte[] expand(byte[] compressed, int size) {
        byte[] bytes = Zstd.decompress(compressed, size);
        if (bytes.length != size) {
            throw new IllegalArgumentException("expected " + size + " bytes, found " + bytes.length);
        }
        return bytes;
    }
}

package io.sensorline.gateway.spool;

/**
 * What one lane has in the spool.
 *
 * @param bytes on disk, roughly
 * @param unsealedSize of its pieces, before compression
 * @param heldLines of pieces that wait for their true time, which count here and in {@code bytes} only
 */
public record Usage(long bytes, long lines, long unsealedSize, long pieces, long heldLines) {
    /** What a row takes besides its compressed bytes. */
    static final int ROW_BYTES = 200;

    static Usage of(Piece piece) {
        int bytes = piece.compressed().length;
        return piece.isHeld()
                ? held(bytes, piece.lines())
                : new Usage(bytes + (long) ROW_BYTES, piece.lines(), piece.size(), 1, 0);
    }

    static Usage held(int bytes, int lines) {
        return new Usage(bytes + (long) ROW_BYTES, 0, 0, 0, lines);
    }

    static Usage of(Batch batch) {
        return new Usage(batch.compressed().length + (long) ROW_BYTES, batch.lines(), 0, 0, 0);
    }

    Usage plus(Usage other) {
        return new Usage(
                bytes + other.bytes,
                lines + other.lines,
                unsealedSize + other.unsealedSize,
                pieces + other.pieces,
                heldLines + other.heldLines);
    }

    Usage negated() {
        return new Usage(-bytes, -lines, -unsealedSize, -pieces, -heldLines);
    }
}

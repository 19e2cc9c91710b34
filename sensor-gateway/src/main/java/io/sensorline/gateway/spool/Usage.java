package io.sensorline.gateway.spool;

/**
 * What one lane has in the spool.
 *
 * @param bytes on disk, roughly
 * @param unsealedSize of its pieces, before compression
 */
public record Usage(long bytes, long lines, long unsealedSize, long pieces) {
    /** What a row takes besides its compressed bytes. */
    static final int ROW_BYTES = 200;

    static Usage of(Piece piece) {
        return new Usage(piece.compressed().length + (long) ROW_BYTES, piece.lines(), piece.size(), 1);
    }

    static Usage of(Batch batch) {
        return new Usage(batch.compressed().length + (long) ROW_BYTES, batch.lines(), 0, 0);
    }

    Usage plus(Usage other) {
        return new Usage(
                bytes + other.bytes, lines + other.lines, unsealedSize + other.unsealedSize, pieces + other.pieces);
    }

    Usage negated() {
        return new Usage(-bytes, -lines, -unsealedSize, -pieces);
    }
}

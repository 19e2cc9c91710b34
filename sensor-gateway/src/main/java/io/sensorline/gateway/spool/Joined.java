package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Compression;
import java.io.ByteArrayOutputStream;
import java.util.List;

/**
 * Pieces of one context as one, compressed together.
 *
 * @param pieces how many, from the first, went into it
 */
record Joined(Piece whole, int pieces) {
    /** A piece that the card has damaged goes alone and as it is, so that the router rejects it and no other. */
    static Joined of(List<Piece> pieces) {
        Piece first = pieces.get(0);
        if (pieces.size() == 1 || first.context().fragment() != null) {
            return new Joined(first, 1);
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        int lines = 0;
        int joined = 0;
        for (Piece piece : pieces) {
            try {
                text.writeBytes(Compression.expand(piece.compressed(), piece.size()));
            } catch (RuntimeException damaged) {
                break;
            }
            lines += piece.lines();
            joined++;
        }
        if (joined == 0) {
            return new Joined(first, 1);
        }
        byte[] compressed = Compression.compress(text.toByteArray());
        return new Joined(
                new Piece(first.lane(), first.context(), first.arrival(), lines, text.size(), compressed), joined);
    }
}

package io.sensorline.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Lane;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import java.util.ArrayList;
import java.util.List;

/** Empties a spool, and tells what it held. */
public final class Spooled {
    private Spooled() {}

    public static List<Piece> take(Spool spool, Lane lane) {
        List<Piece> pieces = new ArrayList<>();
        while (spool.usage(lane).pieces() > 0) {
            spool.remove(List.of(spool.seal(lane, 0, frames -> {
                Piece piece = frames.getFirst();
                pieces.add(piece);
                return new Batch("taken", lane, 0, "{}", piece.lines(), piece.compressed());
            })));
        }
        return pieces;
    }

    public static String text(Piece piece) {
        return new String(Compression.expand(piece.compressed(), piece.size()), UTF_8);
    }
}

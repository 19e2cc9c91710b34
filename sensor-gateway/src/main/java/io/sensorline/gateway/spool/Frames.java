package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Compression;
import io.sensorline.core.batch.Envelope;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The bytes of a batch: the oldest pieces compressed together and, in a backlog, a few more as they are. */
final class Frames {
    /** The pieces that have gone into them, which are the first of those that wait. */
    final List<Piece> taken = new ArrayList<>();

    final List<Piece> frames = new ArrayList<>();

    /**
     * Takes what it can of pieces that have one context.
     *
     * @param mostBytes compressed, past which no frame is added to the first
     */
    Frames(List<Tables.Waiting> waiting, Function<Tables.Waiting, Piece> load, int mostBytes) {
        List<Piece> small = waiting.stream().limit(fitInOne(waiting)).map(load).toList();
        join(small);
        if (taken.size() == small.size() && small.getFirst().context().fragment() == null) {
            follow(waiting.subList(taken.size(), waiting.size()), load, mostBytes);
        }
    }

    private static int fitInOne(List<Tables.Waiting> waiting) {
        int size = 0;
        int lines = 0;
        for (int i = 0; i < waiting.size(); i++) {
            size += waiting.get(i).size();
            lines += waiting.get(i).lines();
            if (size > Envelope.MAX_BYTES || lines > Envelope.MAX_LINES) {
                return i;
            }
        }
        return waiting.size();
    }

    /** A piece that the card has damaged stays as it is, so that the router rejects it and no other. */
    private void join(List<Piece> pieces) {
        Piece first = pieces.getFirst();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        if (pieces.size() > 1 && first.context().fragment() == null) {
            for (Piece piece : pieces) {
                try {
                    text.writeBytes(Compression.expand(piece.compressed(), piece.size()));
                } catch (RuntimeException damaged) {
                    break;
                }
                taken.add(piece);
            }
        }
        if (taken.isEmpty()) {
            add(first);
            return;
        }
        frames.add(new Piece(
                first.lane(),
                first.context(),
                first.arrival(),
                taken.stream().mapToInt(Piece::lines).sum(),
                taken.stream().mapToInt(Piece::records).sum(),
                text.size(),
                Compression.compress(text.toByteArray())));
    }

    private void follow(List<Tables.Waiting> rest, Function<Tables.Waiting, Piece> load, int mostBytes) {
        long bytes = frames.getFirst().compressed().length;
        int records = frames.getFirst().records();
        for (Tables.Waiting next : rest) {
            bytes += next.bytes();
            if (frames.size() == Envelope.MAX_FRAMES || bytes > mostBytes) {
                return;
            }
            Piece piece = load.apply(next);
            records += piece.records();
            if (records > Envelope.MAX_RECORDS) {
                return;
            }
            add(piece);
        }
    }

    private void add(Piece piece) {
        taken.add(piece);
        frames.add(piece);
    }
}

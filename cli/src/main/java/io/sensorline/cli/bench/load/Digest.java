package io.sensorline.cli.bench.load;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.lines.LineEnds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.CRC32C;

/**
 * Stands for a set of lines, whatever their order. A line that is lost, repeated or changed changes it.
 *
 * @param sum of the lines' checksums
 */
public record Digest(long lines, long bytes, long sum) {
    public static final Digest NONE = new Digest(0, 0, 0);

    /** Of whole lines. */
    public static Digest of(byte[] text, int length) {
        CRC32C checksum = new CRC32C();
        long lines = 0;
        long sum = 0;
        for (int start = 0; start < length; lines++) {
            int end = LineEnds.next(text, start, length);
            checksum.reset();
            checksum.update(text, start, end - start);
            sum += checksum.getValue();
            start = end + 1;
        }
        return new Digest(lines, length, sum);
    }

    /** Of a file, from a position to its end. */
    public static Digest of(Path file, long from) throws IOException {
        Digest digest = NONE;
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer buffer = ByteBuffer.allocate(1 << 20);
            while (channel.read(buffer.clear(), from + digest.bytes()) > 0) {
                int whole = LineEnds.afterLast(buffer.array(), 0, buffer.position());
                digest = digest.plus(of(buffer.array(), whole == 0 ? buffer.position() : whole));
            }
        }
        return digest;
    }

    public Digest plus(Digest other) {
        return new Digest(lines + other.lines, bytes + other.bytes, sum + other.sum);
    }

    /** Throws unless the file holds just these lines from that position on. */
    public void check(Path file, long from) throws IOException {
        Digest found = of(file, from);
        if (!found.equals(this)) {
            throw new Problem(String.format(
                    Locale.ROOT,
                    "the output is not the input, so no figure counts: from byte %d, %s has %,d lines for %,d, or other lines",
                    from,
                    file,
                    found.lines,
                    lines));
        }
    }
}

package io.sensorline.cli.send;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.core.formats.Encodings;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A file to import, as long as it was at the first look, so that each pass sees the same bytes while a logger goes on
 * writing. What can be read only once, or must be recoded, is first copied to a temporary file.
 */
public final class Input {
    private static final Path STANDARD = Path.of("-");

    private final Path named;
    private final Path file;
    private final Progress progress;
    private final long size;
    private final boolean holdsBack;

    private Input(Path named, Path file, Progress progress) throws IOException {
        this.named = named;
        this.file = file;
        this.progress = progress;
        long whole = Files.size(file);
        byte[] end = bytes(Math.max(0, whole - Limits.LINE_BYTES), whole);
        int unended = end.length - LineEnds.afterLast(end, 0, end.length);
        holdsBack = unended > 0 && unended < Limits.LINE_BYTES && Writers.any(file);
        size = holdsBack ? whole - unended : whole;
    }

    /** Read it with {@link Encodings#afterwards} these options. */
    public static Input of(Path named, Options options, Progress progress) throws IOException {
        boolean standard = named.equals(STANDARD);
        if (!standard && Files.isRegularFile(named) && Encodings.keepsAscii(options.encoding())) {
            return new Input(named, named, progress);
        }
        Path copy = Files.createTempFile("sensorline-", ".import");
        copy.toFile().deleteOnExit();
        try (InputStream in = Encodings.asUtf8(standard ? System.in : Files.newInputStream(named), options);
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        } catch (CharacterCodingException e) {
            throw new Problem(named + " is not " + options.encoding() + " text; check --encoding. Nothing was sent");
        }
        return new Input(named, copy, progress);
    }

    /** Before anything is sent, so that a slip in the last name does not leave half an import. */
    public static void checkReadable(List<Path> files) {
        for (Path file : files) {
            if (!file.equals(STANDARD) && (!Files.isReadable(file) || Files.isDirectory(file))) {
                throw new Problem(file + (Files.exists(file) ? " is not a file that can be read" : " does not exist")
                        + ". Nothing was sent");
            }
        }
    }

    /** For the source of its readings. */
    String name() {
        String name = named.equals(STANDARD) ? "stdin" : String.valueOf(named.getFileName());
        return Limits.isName(name) ? name : "unnamed";
    }

    long size() {
        return size;
    }

    /** Whether a last line that its logger has not finished is left out. */
    public boolean holdsBack() {
        return holdsBack;
    }

    byte[] bytes(long from, long to) throws IOException {
        try (InputStream in = open("reading", from, to)) {
            return in.readAllBytes();
        }
    }

    /** Where the line starts, counting from 1; or the size, if there is no such line. */
    long startOfLine(long line) throws IOException {
        try (InputStream in = new BufferedInputStream(open("reading", 0, size))) {
            long at = 0;
            long current = 1;
            for (int before = 0, next; (next = in.read()) >= 0; before = next, at++) {
                boolean secondHalf = before == '\r' && next == '\n';
                if (current == line && !secondHalf) {
                    break;
                }
                current += LineEnds.is((byte) next) && !secondHalf ? 1 : 0;
            }
            return at;
        }
    }

    /** A stretch of it, which moves the progress bar as it is read. */
    InputStream open(String work, long from, long to) throws IOException {
        return new FilterInputStream(
                Channels.newInputStream(FileChannel.open(file).position(from))) {
            private long at = from;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                if (at == to) {
                    return length == 0 ? 0 : -1;
                }
                int count = in.read(into, offset, (int) Math.min(length, to - at));
                if (count < 0) {
                    throw new Problem(named + " has become shorter while it was read");
                }
                if (at >> 20 != (at + count) >> 20) {
                    progress.show(work + " " + name(), at, size);
                }
                at += count;
                return count;
            }
        };
    }

    @Override
    public String toString() {
        return named.equals(STANDARD) ? name() : named.toString();
    }
}

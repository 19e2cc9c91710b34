package io.sensorline.campaign.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.campaign.rig.Disk;
import io.sensorline.campaign.rig.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads the PC's file. */
public final class Archive {
    private final Disk disk;
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
    private long position;

    public Archive(Disk disk) {
        this.disk = disk;
    }

    /** Its size, or 0 while it is not there. */
    public long bytes() {
        try {
            return disk.use(folder -> Files.size(folder.resolve(Site.ARCHIVE_FILE)));
        } catch (IOException notThere) {
            return 0;
        }
    }

    /** Passes on the whole lines that have come since the last call. */
    public void read(Consumer<String> lines) {
        if (bytes() <= position) {
            return;
        }
        try {
            position += disk.use(folder -> readFrom(folder.resolve(Site.ARCHIVE_FILE), lines));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean endsInMidLine() {
        return unfinished.size() > 0;
    }

    private long readFrom(Path file, Consumer<String> lines) throws IOException {
        long total = 0;
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(position);
            byte[] block = new byte[1 << 16];
            for (int length = in.read(block); length > 0; length = in.read(block)) {
                split(block, length, lines);
                total += length;
            }
        }
        return total;
    }

    private void split(byte[] block, int length, Consumer<String> lines) {
        int start = 0;
        for (int at = 0; at < length; at++) {
            if (block[at] == '\n') {
                unfinished.write(block, start, at - start);
                lines.accept(unfinished.toString(UTF_8));
                unfinished.reset();
                start = at + 1;
            }
        }
        unfinished.write(block, start, length - start);
    }
}

package io.sensorline.archive.file;

import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The latest append, in hidden files beside the archive, so that a copy of the folder is a whole backup. It holds the
 * very bytes, so an append can be finished with the brokers down, and after a change of zone or release.
 *
 * <p>Two files take turns, so that a torn write spoils neither the last entry nor the archive. Each is: a byte that is
 * set once the append is made; the length and the CRC-32C of the rest; a line of JSON; the lines.
 */
final class Journal {
    private static final int VERSION = 1;
    private static final int PREFIX_BYTES = 9;

    /** The line of JSON. */
    record Header(int version, long sequence, Bookmark bookmark, long position) {}

    private final Folder folder;
    private final String archive;
    private long sequence;

    Journal(Folder folder, String archive) {
        this.folder = folder;
        this.archive = archive;
    }

    Append latest() throws IOException {
        Append latest = Append.NONE;
        sequence = 0;
        for (int slot = 0; slot < 2; slot++) {
            ByteBuffer prefix = ByteBuffer.allocate(PREFIX_BYTES).put(folder.read(name(slot), 0, PREFIX_BYTES));
            byte[] body = folder.read(name(slot), PREFIX_BYTES, Math.max(0, prefix.getInt(1)));
            if (body.length == 0 || (int) checksum(body, 0).getValue() != prefix.getInt(5)) {
                continue;
            }
            int headerEnd = LineEnds.next(body, 0, body.length);
            Header header = Json.read(Arrays.copyOf(body, headerEnd), Header.class);
            NewerFormat.check(name(slot), header.version(), VERSION);
            if (header.sequence() > sequence) {
                sequence = header.sequence();
                byte[] lines = Arrays.copyOfRange(body, headerEnd + 1, body.length);
                latest = new Append(header.bookmark(), header.position(), lines, prefix.get(0) == 1);
            }
        }
        return latest;
    }

    /** Returns once the entry is on the disk. */
    void record(Append append) throws IOException {
        byte[] header = Json.write(new Header(VERSION, sequence + 1, append.bookmark(), append.position()));
        byte[] lines = append.lines();
        ByteBuffer head = ByteBuffer.allocate(PREFIX_BYTES + header.length + 1);
        head.position(PREFIX_BYTES).put(header).put((byte) '\n');
        CRC32C crc = checksum(head.array(), PREFIX_BYTES);
        crc.update(lines);
        head.putInt(1, header.length + 1 + lines.length).putInt(5, (int) crc.getValue());
        folder.write(name(sequence + 1), 0, head.array(), false);
        folder.write(name(sequence + 1), head.capacity(), lines, true);
        sequence++;
    }

    /**
     * A process that was killed may have left its entry, which is not yet made, visible and not synced. Until it is synced,
     * the other file holds the only sure entry, and must not be written over.
     */
    void syncLatest() throws IOException {
        folder.write(name(sequence), 0, new byte[] {0}, true);
    }

    /** Not synced: if a power cut undoes it, the archive's own bytes show that the append was made. */
    void markMade() throws IOException {
        folder.write(name(sequence), 0, new byte[] {1}, false);
    }

    private String name(long entry) {
        return "." + archive + ".journal-" + entry % 2;
    }

    private static CRC32C checksum(byte[] bytes, int from) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, bytes.length - from);
        return crc;
    }
}

package io.sensorline.campaign.load;

import io.sensorline.campaign.rig.Disk;
import io.sensorline.campaign.rig.Site;
import io.sensorline.campaign.rig.Wait;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/**
 * Appends lines to a followed file. They are accepted once they are synced. After a power cut or a full disk it goes on
 * from the last byte that the file kept, be that in the middle of a line.
 */
final class FileInlet implements Inlet {
    /** Time for the gateway to read lines that a power cut could still take back. */
    private static final Duration UNSYNCED = Duration.ofMillis(50);

    private final Disk disk;
    private long syncedBytes;

    FileInlet(Disk disk) {
        this.disk = disk;
    }

    @Override
    public boolean offer(int first, byte[] lines) {
        try {
            syncedBytes = disk.use(folder -> append(folder, lines));
            return true;
        } catch (IOException fullOrOff) {
            return false;
        }
    }

    private long append(Path folder, byte[] lines) throws IOException {
        Path path = folder.resolve(Site.FOLLOWED_FILE);
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            long kept = file.size() - syncedBytes;
            if (kept < 0) {
                throw new IllegalStateException(path + " lost " + -kept + " bytes that were synced");
            }
            ByteBuffer rest = ByteBuffer.wrap(lines).position(Math.toIntExact(kept));
            while (rest.hasRemaining()) {
                file.write(rest);
            }
            Wait.sleep(UNSYNCED);
            file.force(true);
        }
        if (syncedBytes == 0) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
        return syncedBytes + lines.length;
    }
}

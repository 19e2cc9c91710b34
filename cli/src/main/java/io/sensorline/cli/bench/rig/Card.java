package io.sensorline.cli.bench.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An ext4 image on a loop device, which counts all that is written to it, the journal included. It needs root. */
public final class Card implements AutoCloseable {
    private static final int SECTORS_WRITTEN = 6;
    private static final int SECTOR_BYTES = 512;

    private final Path folder;
    private final Path counters;

    public Card(Path folder) throws IOException, InterruptedException {
        this.folder = Files.createDirectories(folder);
        // Tables that were set up lazily would be written while the benchmark counts.
        shell(
                "mkfs.ext4 -q -b 4096 -E lazy_itable_init=0,lazy_journal_init=0 \"$1.img\" 4G && mount -o loop,noatime \"$1.img\" \"$1\"");
        counters = Path.of("/sys/block")
                .resolve(Path.of(Files.getFileStore(folder).name()).getFileName())
                .resolve("stat");
    }

    public static boolean canBeMade() {
        return Files.isWritable(Path.of("/dev/loop-control"))
                && Child.find("mkfs.ext4").isPresent();
    }

    /** What waits in the page cache is written first. */
    public long bytesWritten() throws IOException, InterruptedException {
        shell("sync -f \"$1\"");
        return SECTOR_BYTES * Long.parseLong(Files.readString(counters).strip().split("\\s+", -1)[SECTORS_WRITTEN]);
    }

    @Override
    public void close() throws IOException {
        try {
            shell("umount --lazy \"$1\"");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void shell(String script) throws IOException, InterruptedException {
        Child.run(
                folder.resolveSibling("cards"),
                List.of("sh", "-c", "PATH=$PATH:/usr/sbin:/sbin; " + script, "sh", folder.toString()));
    }
}

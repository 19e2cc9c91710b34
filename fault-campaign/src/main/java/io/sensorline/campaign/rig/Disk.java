package io.sensorline.campaign.rig;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A machine's storage: an ext4 image of its own, or without root a plain folder, which cannot be cut or filled. */
public final class Disk {
    /** The image is sparse, and filling it writes nothing. */
    private static final String IMAGE_SIZE = "16G";

    private final Path folder;
    private final @Nullable Path image;
    private boolean mounted = true;

    /** Work on the disk's files. */
    public interface Access<T> {
        T in(Path folder) throws IOException;
    }

    private Disk(Path folder, @Nullable Path image) {
        this.folder = folder;
        this.image = image;
        Shell.run("mkdir -p \"$1\"", folder);
    }

    static Disk plain(Path folder) {
        return new Disk(folder, null);
    }

    static Disk image(Path folder) {
        Disk disk = new Disk(folder, Path.of(folder + ".img"));
        Shell.run("mkfs.ext4 -q -m 0 -J size=32 -E lazy_journal_init=1 \"$1\" $2", disk.image(), IMAGE_SIZE);
        disk.mount();
        return disk;
    }

    Path folder() {
        return folder;
    }

    /** Keeps the disk mounted meanwhile. The power may still go, and then the work fails as it would on the machine. */
    public synchronized <T> T use(Access<T> access) throws IOException {
        if (!mounted) {
            throw new IOException(folder + " has no power");
        }
        return access.in(folder);
    }

    /** Takes all free space but so many bytes. */
    public void fill(long leftBytes) {
        // Asked for more than there is, fallocate takes the last block and then fails.
        String script = leftBytes == 0 ? "fallocate -l $(($2 * 2)) \"$1\" || test -s \"$1\"" : "fallocate -l $2 \"$1\"";
        Shell.run(script, ballast(), folder.toFile().getUsableSpace() - leftBytes);
    }

    public void free() {
        Shell.run("rm \"$1\"; sync -f \"$2\"", ballast(), folder);
    }

    void erase(String name) {
        Shell.run("rm -r \"$1\"; sync -f \"$2\"", folder.resolve(name), folder);
    }

    /** Drops all that was not synced: EXT4_IOC_SHUTDOWN, with EXT4_GOING_FLAGS_NOLOGFLUSH. */
    void cut() {
        // On a plain folder this would shut down the file system of the host.
        Shell.run("""
                test -f "$2"
                mountpoint -q "$1"
                perl -e 'open(my $d, "<", shift) or die $!; ioctl($d, 0x8004587d, my $how = pack("L", 2)) or die $!' "$1"
                """, folder, image());
    }

    synchronized void unmount() {
        mounted = false;
        Shell.run("umount \"$1\"", folder);
    }

    /** The loop device goes by itself with the mount. */
    synchronized void mount() {
        Shell.run("mount -o loop,noinit_itable \"$1\" \"$2\"", image(), folder);
        mounted = true;
    }

    synchronized void close() {
        if (mounted && image != null) {
            unmount();
        }
        mounted = false;
    }

    private Path ballast() {
        return folder.resolve("ballast");
    }

    private Path image() {
        return requireNonNull(image, "a plain folder has no image");
    }
}

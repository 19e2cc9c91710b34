package io.sensorline.cli.send;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;

/**
 * Notices a logger that has a file open. One that buffers can leave half a number at the end for hours, and half a
 * number looks like a whole one. Only Linux tells, and only of the processes that this user may look at.
 */
final class Writers {
    private Writers() {}

    static boolean any(Path file) throws IOException {
        Path real = file.toRealPath();
        return ProcessHandle.allProcesses().anyMatch(process -> writes(process, real));
    }

    private static boolean writes(ProcessHandle process, Path file) {
        try (DirectoryStream<Path> links = Files.newDirectoryStream(Path.of("/proc/" + process.pid() + "/fd"))) {
            for (Path link : links) {
                if (writes(link, file)) {
                    return true;
                }
            }
            return false;
        } catch (IOException | DirectoryIteratorException hiddenOrEnded) {
            return false;
        }
    }

    private static boolean writes(Path link, Path file) {
        try {
            return Files.readSymbolicLink(link).equals(file)
                    && Files.getPosixFilePermissions(link, LinkOption.NOFOLLOW_LINKS)
                            .contains(PosixFilePermission.OWNER_WRITE);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}

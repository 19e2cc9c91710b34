package io.sensorline.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sensorline.cli.console.Problem;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Where an export goes. A file gets its name only once it is whole and synced. */
public final class Destination {
    private static final String CUT_OFF = "\n*** sensorline export was cut off here ***\n";

    private final @Nullable Path file;

    /** With no file, it is standard output. */
    public Destination(@Nullable Path file, boolean replace) throws IOException {
        this.file = file != null && Files.isRegularFile(file) ? file.toRealPath() : file;
        if (file == null) {
            return;
        }
        if (Files.isDirectory(file)) {
            throw new Problem(file + " is a folder: name a file in it");
        }
        if (Files.isRegularFile(file) && !replace) {
            throw new Problem(file + " exists. Add --force to replace it");
        }
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.exists(file) && !Files.isWritable(folder)) {
            throw new Problem("cannot write " + file + ": " + folder + " is missing, or is not writable");
        }
    }

    /** Reads the body to its end, which it must report as a failure if it comes early. */
    public void save(InputStream body, LongConsumer bytesSoFar) throws IOException {
        if (file == null) {
            stream(body, new FileOutputStream(FileDescriptor.out), bytesSoFar);
        } else if (Files.exists(file) && !Files.isRegularFile(file)) {
            try (OutputStream device = Files.newOutputStream(file)) {
                stream(body, device, bytesSoFar);
            }
        } else {
            Path draft = file.resolveSibling(".sensorline-export-" + UUID.randomUUID() + ".unfinished");
            draft.toFile().deleteOnExit();
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                if (Files.exists(file)) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
                copy(body, out, bytesSoFar);
                out.getFD().sync();
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** What has gone down a pipe cannot be taken back, so its last line says that it is not all, after Ctrl-C too. */
    static void stream(InputStream body, OutputStream out, LongConsumer bytesSoFar) throws IOException {
        AtomicBoolean ended = new AtomicBoolean();
        OutputStream untilEnded = new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                if (!ended.get()) {
                    out.write(bytes, from, length);
                }
            }
        };
        Runnable markCutOff = () -> {
            if (!ended.getAndSet(true)) {
                // It keeps quiet if this fails too.
                new PrintStream(out, true, UTF_8).print(CUT_OFF);
            }
        };
        Runtime.getRuntime().addShutdownHook(new Thread(markCutOff));
        try {
            copy(body, untilEnded, bytesSoFar);
            ended.set(true);
        } finally {
            markCutOff.run();
        }
    }

    private static void copy(InputStream body, OutputStream out, LongConsumer bytesSoFar) throws IOException {
        byte[] buffer = new byte[1 << 18];
        long bytes = 0;
        for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
            out.write(buffer, 0, count);
            bytes += count;
            bytesSoFar.accept(bytes);
        }
    }
}

package io.sensorline.archive.daily;

import io.sensorline.archive.Pace;
import io.sensorline.archive.file.Activity;
import io.sensorline.archive.file.Stamp;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Compresses closed days, a little at each step. After a crash or a failure, it begins that day again. */
public final class Compressor implements Worker {
    private static final int STEP_BYTES = 512 << 10;
    private static final long RETRY_MILLIS = 600_000;

    private record Job(Path day, Stamp stamp, InputStream in, FileChannel draft, GZIPOutputStream out) {}

    private final DailyFiles days;
    private final Pace pace;
    private final LongSupplier millis;
    private @Nullable Job job;
    private @Nullable Holdup failure;
    private long retryAt;

    public Compressor(DailyFiles days, Activity archive, LongSupplier millis) {
        this.days = days;
        this.pace = new Pace(archive, millis);
        this.millis = millis;
    }

    @Override
    public int step() throws IOException {
        long started = millis.getAsLong();
        if (failure != null && started < retryAt) {
            throw failure;
        }
        if (!pace.mayWork()) {
            return 0;
        }
        try {
            return compress();
        } catch (IOException | Holdup e) {
            // Not at once: each try on a full disk takes the room that the archive has left.
            retryAt = started + RETRY_MILLIS;
            failure = e instanceof Holdup holdup ? holdup : new Holdup("cannot compress a closed day", e);
            stop();
            throw failure;
        } finally {
            pace.workedSince(started);
        }
    }

    @Override
    public long idleMillis() {
        return pace.idleMillis();
    }

    @Override
    public void stop() throws IOException {
        Job ended = job;
        job = null;
        Files.deleteIfExists(days.draft());
        if (ended != null) {
            // Not the stream, which would first write more. On a full disk that fails, and the draft keeps its room.
            ended.draft().close();
            ended.in().close();
        }
    }

    private int compress() throws IOException {
        if (job == null) {
            List<Path> waiting = days.uncompressed();
            if (waiting.isEmpty()) {
                return 0;
            }
            Path day = waiting.getFirst();
            Files.deleteIfExists(days.draft());
            Stamp stamp = Stamp.of(day);
            FileChannel draft = FileChannel.open(days.draft(), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            try {
                GZIPOutputStream out = new GZIPOutputStream(Channels.newOutputStream(draft), 1 << 16);
                job = new Job(day, stamp, Files.newInputStream(day), draft, out);
            } catch (IOException e) {
                draft.close();
                throw e;
            }
            Files.setPosixFilePermissions(days.draft(), Files.getPosixFilePermissions(day));
        }
        byte[] bytes = job.in().readNBytes(STEP_BYTES);
        job.out().write(bytes);
        if (bytes.length < STEP_BYTES) {
            job.out().finish();
            job.draft().force(true);
            job.out().close();
            days.replace(job.day(), job.stamp());
            stop();
        }
        return 1;
    }
}

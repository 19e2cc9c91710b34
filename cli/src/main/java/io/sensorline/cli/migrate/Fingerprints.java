package io.sensorline.cli.migrate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.formats.Chunks;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineReader;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.Fold;
import io.sensorline.core.time.LineOrder;
import io.sensorline.core.time.RepeatedHour;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.function.Supplier;

/**
 * Reads a file, and gives each line a number that is the same however the line is spelt. Times count by the clock on
 * the wall, since an old archive does not say which pass through the repeated hour a line belongs to.
 */
final class Fingerprints implements LineReader.Listener, RepeatedHour {
    /** Hears of each line. The supplier gives it as it should be sent, with its line end. */
    interface Listener {
        void line(long fingerprint, boolean readable, Supplier<byte[]> text);
    }

    private final ZoneId zone;
    private final Listener listener;
    private final LineOrder order = new LineOrder(Instant.now(), false, "");
    private final LineWriter writer;
    private final MessageDigest digest;
    private byte[] chunk = {};
    private boolean unsettled;

    private Fingerprints(ZoneId zone, Listener listener) {
        this.zone = zone;
        this.listener = listener;
        writer = new LineWriter(zone);
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    /** Closes the stream. */
    static void read(InputStream in, ZoneId zone, Listener listener) throws IOException {
        Fingerprints fingerprints = new Fingerprints(zone, listener);
        LineReader reader = new LineReader(zone, DateOrder.DMY, fingerprints);
        try (in) {
            Chunks chunks = new Chunks(in, Options.NONE.with(Options.FORMAT, LineReader.FORMAT));
            for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
                fingerprints.chunk = chunk;
                reader.read(chunk, fingerprints);
            }
        }
    }

    @Override
    public void reading(Reading reading, int start, int end) {
        EventTime time = reading.time();
        long wall =
                time.epochSecond() + zone.getRules().getOffset(time.instant()).getTotalSeconds();
        digest.update(String.join("\n", reading.sensor(), wall + "." + time.nano(), reading.metric(), reading.value())
                .getBytes(UTF_8));
        tell(
                !unsettled,
                unsettled
                        ? () -> raw(start, end)
                        : () -> {
                            writer.write(reading);
                            return writer.take();
                        });
    }

    @Override
    public void reject(Cause cause, int start, int end) {
        digest.update(chunk, start, end - start);
        tell(false, () -> raw(start, end));
    }

    /** Either pass gives the same fingerprint, so an unsettled line is still compared. */
    @Override
    public Fold settle(long earlier, long later, int series) {
        Fold fold = order.settle(earlier, later, series);
        unsettled = fold == null;
        return requireNonNullElse(fold, Fold.EARLIER);
    }

    @Override
    public void passed(long epochSecond, int series) {
        if (!unsettled) {
            order.passed(epochSecond, series);
        }
    }

    private void tell(boolean readable, Supplier<byte[]> text) {
        listener.line(ByteBuffer.wrap(digest.digest()).getLong(), readable, text);
        unsettled = false;
    }

    private byte[] raw(int start, int end) {
        return ByteBuffer.allocate(end - start + 1)
                .put(chunk, start, end - start)
                .put((byte) '\n')
                .array();
    }
}

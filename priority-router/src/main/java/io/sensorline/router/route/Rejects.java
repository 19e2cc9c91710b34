package io.sensorline.router.route;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.formats.Options;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.RejectedRecord;
import io.sensorline.core.topics.Topic;
import java.util.Arrays;
import java.util.Base64;

/** Writes a batch's rejects, each with every byte that was received. Of a row that was partly read, the context names the rest. */
final class Rejects {
    private final RawBatch batch;
    private final Output output;

    Rejects(RawBatch batch, Output output) {
        this.batch = batch;
        this.output = output;
    }

    /** Whether the batch is more of a line that an earlier one began. */
    boolean continueAnother() {
        return batch.envelope().context().fragment() == Context.Fragment.CONTINUED;
    }

    void send(Cause cause, Frame frame, int start, int end) {
        send(cause, frame, start, end, continueAnother());
    }

    private void send(Cause cause, Frame frame, int start, int end, boolean continued) {
        byte[] received = Arrays.copyOfRange(frame.bytes(), start, end);
        String text = new String(received, UTF_8);
        String base64 = Arrays.equals(text.getBytes(UTF_8), received)
                ? null
                : Base64.getEncoder().encodeToString(received);
        Envelope envelope = batch.envelope();
        byte[] value = Json.write(new RejectedRecord(
                Json.RECORD_VERSION,
                batch.gateway(),
                envelope.context().source(),
                envelope.id().text(),
                frame.offset() + start,
                end - start,
                continued,
                envelope.arrival(),
                cause.field(),
                cause.text(),
                text,
                base64,
                cause.columns().isEmpty()
                        ? envelope.context()
                        : envelope.context().withOption(Options.COLUMNS, String.join("\n", cause.columns()))));
        if (value.length <= Topic.MAX_RECORD_BYTES) {
            output.send(Topic.REJECTED, batch.gateway(), value);
        } else {
            int middle = (start + end) >>> 1;
            send(cause, frame, start, middle, continued);
            send(cause, frame, middle, end, true);
        }
    }
}

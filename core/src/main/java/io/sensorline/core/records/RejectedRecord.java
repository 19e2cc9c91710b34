package io.sensorline.core.records;

import io.sensorline.core.batch.Context;
import io.sensorline.core.lines.Cause;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A value of the rejected topic: input that could not be read, with all that it takes to read it again.
 *
 * @param offset where these bytes start in their batch
 * @param continued whether they are more of the line in an earlier record, and so no reject of their own
 * @param base64 the exact bytes, if they are not UTF-8 and {@code text} is thus only a likeness
 */
public record RejectedRecord(
        int version,
        String gateway,
        String source,
        String batch,
        int offset,
        int length,
        boolean continued,
        Instant arrival,
        Cause.Field field,
        String cause,
        String text,
        @Nullable String base64,
        Context context) {}

package io.sensorline.router.route;

import io.sensorline.core.lines.Cause;
import org.jspecify.annotations.Nullable;

/**
 * One frame of a batch, expanded.
 *
 * @param offset of its first byte in the whole batch
 * @param unreadable set if the bytes are to be rejected whole
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Frame(byte[] bytes, int offset, @Nullable Cause unreadable) {}

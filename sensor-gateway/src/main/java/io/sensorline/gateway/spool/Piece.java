package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Lane;
import java.time.Instant;

/**
 * Lines that arrived together, for one lane.
 *
 * @param size of the lines before compression
 */
@SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
public record Piece(Lane lane, Context context, Instant arrival, int lines, int size, byte[] compressed) {}

package io.sensorline.gateway.spool;

import io.sensorline.core.batch.Lane;

/**
 * Pieces, sealed. Nothing in a batch ever changes, so a router knows it again however often it is sent.
 *
 * @param id the text of the envelope's {@link BatchId}
 * @param envelope an {@link Envelope}, as JSON
 */
@SuppressWarnings("ArrayRecordComponent") // Batches are told apart by id.
public record Batch(String id, Lane lane, int partition, String envelope, int lines, byte[] compressed) {}

package io.sensorline.core.intake;

/**
 * An entry of a gateway's ledger, where a sender notes how far it has come. It is committed with the input that it
 * speaks of, so that the note is true after any crash, and on any PC.
 *
 * @param revision counts the changes to this key, from 1
 * @param note means nothing to the gateway
 * @param receipt the answer to the latest change
 */
public record Entry(String key, long revision, String note, Receipt receipt) {}

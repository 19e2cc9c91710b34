package io.sensorline.service.store;

import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Keeps what it makes of records and its bookmark in one durable step, so that a crash cannot part them. */
public interface Store {
    /** Finishes any work that was interrupted, and says how far the store has then got. */
    Bookmark bookmark() throws IOException;

    /** The records may be none, to move the bookmark alone. */
    void store(List<ConsumerRecord<byte[], byte[]>> records, Bookmark after) throws IOException;

    /**
     * For a store that gathers records in memory, to spare the disk: saves them if that is due, and says how far the
     * disk has got. Kafka is told no more than that, since it may trim what it is told.
     */
    default Bookmark save(boolean atOnce) throws IOException {
        return bookmark();
    }

    /** The store has no bookmark, yet the topic has been read before: all that it still holds is about to come again. */
    default void startOver() throws IOException {}
}

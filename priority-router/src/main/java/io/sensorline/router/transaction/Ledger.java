package io.sensorline.router.transaction;

import io.sensorline.router.route.Output;
import java.util.Collection;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Kafka's transactions, as the main loop needs them. After any failure comes {@link #close}, then {@link #open}. */
public interface Ledger extends Output {
    /** Unless it is open: fences this router's earlier producer, and ends that one's transaction one way or the other. */
    void open();

    /** The main loop's offsets, once no transaction is moving them. */
    Map<TopicPartition, Long> committed(Collection<TopicPartition> partitions);

    /** The newest committed value of each key in the resends topic, once all that is in it now has been decided. */
    Map<String, byte[]> resends() throws InterruptedException;

    void begin();

    /** If it throws, the transaction may have committed or not. */
    void commit(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group);

    void close();
}

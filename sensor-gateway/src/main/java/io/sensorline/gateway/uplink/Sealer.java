package io.sensorline.gateway.uplink;

import io.sensorline.core.batch.BatchId;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Piece;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Gives batches their identity and partition, for one run of the gateway. Both lanes' threads call it. */
public final class Sealer {
    private final String run;
    private final Device device;
    private final int partitions;
    private final Map<TopicPartition, Long> lastSequence = new HashMap<>();
    private long sequence;

    public Sealer(String run, Device device, int partitions) {
        this.run = run;
        this.device = device;
        this.partitions = partitions;
    }

    /** A sequence is used up even if the batch then fails to be stored, since a failed commit may yet be on the disk. */
    synchronized Batch seal(Piece piece, @Nullable Heartbeat heartbeat) {
        long minute = piece.arrival().getEpochSecond() / 60;
        int partition = Math.floorMod(device.gateway().hashCode() + minute, partitions);
        BatchId id = new BatchId(run, ++sequence);
        Long previous = lastSequence.put(new TopicPartition(piece.lane().topic().topicName(), partition), sequence);
        Envelope envelope = new Envelope(
                piece.context().envelopeVersion(),
                id,
                previous == null ? 0 : previous,
                device,
                piece.context(),
                piece.arrival(),
                piece.size(),
                heartbeat);
        return new Batch(id.text(), piece.lane(), partition, Json.text(envelope), piece.lines(), piece.compressed());
    }
}

package io.sensorline.gateway.uplink;

import io.sensorline.core.batch.BatchId;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.spool.Batch;
import io.sensorline.gateway.spool.Piece;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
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
    synchronized Batch seal(List<Piece> frames, @Nullable Heartbeat heartbeat) {
        Piece piece = frames.getFirst();
        long minute = piece.arrival().getEpochSecond() / 60;
        int partition = Math.floorMod(device.gateway().hashCode() + minute, partitions);
        BatchId id = new BatchId(run, ++sequence);
        Long previous = lastSequence.put(new TopicPartition(piece.lane().topic().topicName(), partition), sequence);
        Envelope envelope = new Envelope(
                Envelope.versionFor(piece.context(), frames.size()),
                id,
                previous == null ? 0 : previous,
                device,
                piece.context(),
                piece.arrival(),
                frames.stream().mapToInt(Piece::size).sum(),
                frames.size() == 1 ? null : frames.stream().map(Sealer::frame).toList(),
                heartbeat);
        ByteBuffer bytes = ByteBuffer.allocate(
                frames.stream().mapToInt(frame -> frame.compressed().length).sum());
        frames.forEach(frame -> bytes.put(frame.compressed()));
        int lines = frames.stream().mapToInt(Piece::lines).sum();
        return new Batch(id.text(), piece.lane(), partition, Json.text(envelope), lines, bytes.array());
    }

    private static Envelope.Frame frame(Piece piece) {
        return new Envelope.Frame(piece.size(), piece.compressed().length);
    }
}

package io.sensorline.cli.bench.load;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.cli.probe.Cluster;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.records.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** A thread that notes when numbered readings reach a topic or a file. */
public final class Lookout implements AutoCloseable {
    /** Gives the numbers of the readings in a record. */
    public interface Numbers {
        LongStream of(ConsumerRecord<byte[], byte[]> record) throws IOException;
    }

    public static final Numbers LINE = record -> LongStream.of(Trickle.number(record.value(), record.value().length));
    public static final Numbers PRIORITY = record -> LongStream.of(
            Json.read(record.value(), JsonNode.class).path("value").asLong());

    private interface Look {
        void once() throws IOException, InterruptedException;
    }

    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private volatile boolean closed;

    private Lookout(Look look, AutoCloseable source) {
        Thread thread = new Thread(() -> {
            try (source) {
                while (!closed) {
                    look.once();
                }
                done.complete(null);
            } catch (Exception e) {
                done.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** From the topic's present end. */
    public static Lookout topic(Map<String, Object> kafka, String topic, Numbers numbers, Schedule.Arrivals arrivals) {
        KafkaConsumer<byte[], byte[]> consumer = Cluster.consumer(kafka, Map.of());
        List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
        consumer.assign(partitions);
        consumer.endOffsets(partitions).forEach(consumer::seek);
        return new Lookout(
                () -> {
                    Iterable<ConsumerRecord<byte[], byte[]>> records = consumer.poll(Duration.ofMillis(100));
                    long now = System.nanoTime();
                    for (ConsumerRecord<byte[], byte[]> record : records) {
                        numbers.of(record).forEach(number -> arrivals.add(number, now));
                    }
                },
                consumer);
    }

    /** From the file's present end. It looks every 2 ms. */
    public static Lookout file(Path file, Schedule.Arrivals arrivals) throws IOException {
        FileChannel channel = FileChannel.open(file).position(Files.size(file));
        ByteBuffer buffer = ByteBuffer.allocate(1 << 20);
        return new Lookout(
                () -> {
                    if (channel.read(buffer) <= 0) {
                        Thread.sleep(2);
                    }
                    long now = System.nanoTime();
                    int whole = LineEnds.afterLast(buffer.array(), 0, buffer.position());
                    for (int end = -1; end + 1 < whole; ) {
                        end = LineEnds.next(buffer.array(), end + 1, whole);
                        arrivals.add(Trickle.number(buffer.array(), end), now);
                    }
                    buffer.flip().position(whole).compact();
                },
                channel);
    }

    @Override
    public void close() {
        closed = true;
        done.join();
    }
}

package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Digest;
import io.sensorline.cli.bench.load.Together;
import io.sensorline.cli.bench.report.Chart;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.rig.Testbed;
import io.sensorline.cli.bench.rig.Until;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Cluster;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.core.topics.Topic;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** How fast a user's consumers read and parse the readings topic, with its partitions dealt out among them. */
final class Consumers {
    private Consumers() {}

    static void run(Setup setup) throws IOException, InterruptedException {
        Testbed ours = setup.lab().testbed(DelayByRate.SIX_PARTITIONS);
        setup.warm(ours);
        Queries.awaitHistory(ours);
        long stored = Digest.of(ours.output(), 0).lines();
        List<TopicPartition> partitions = IntStream.range(0, ours.shape().partitions())
                .mapToObj(partition -> new TopicPartition(Topic.READINGS.topicName(), partition))
                .toList();
        setup.findings().heading("Consumers");
        setup.findings()
                .say(
                        "Each reads its share of the readings topic's six partitions from the start, and parses every reading.");
        setup.findings().table("consumers", "readings a second");
        Chart chart = new Chart("Readings a second", "consumers", false);
        read(ours, partitions, 1);
        for (int consumers = 1; consumers <= partitions.size(); consumers++) {
            Figures rate = new Figures();
            for (int round = 0; round < setup.rounds(); round++) {
                long started = System.nanoTime();
                long read = read(ours, partitions, consumers);
                rate.add(read / Until.secondsSince(started));
                if (read != stored) {
                    throw new Problem("the consumers read " + read + " readings, and the archive has " + stored);
                }
            }
            setup.findings().row(consumers, rate);
            chart.add("all consumers together", consumers, rate.median());
        }
        setup.findings().chart("consumers", chart);
    }

    private static long read(Testbed ours, List<TopicPartition> partitions, int consumers)
            throws IOException, InterruptedException {
        AtomicLong readings = new AtomicLong();
        Together.run(
                consumers,
                index -> readings.addAndGet(read(
                        ours,
                        partitions.stream()
                                .filter(partition -> partition.partition() % consumers == index)
                                .toList())));
        return readings.get();
    }

    private static long read(Testbed ours, List<TopicPartition> own) throws IOException {
        ReadingsReader reader = new ReadingsReader();
        long readings = 0;
        try (KafkaConsumer<byte[], byte[]> consumer = Cluster.consumer(ours.kafka(), Map.of("fetch.max.wait.ms", 10))) {
            consumer.assign(own);
            Map<TopicPartition, Long> ends = consumer.endOffsets(own);
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(10))) {
                    readings += reader.read(record.value()).size();
                }
            }
        }
        return readings;
    }
}

package io.sensorline.simulation;

import io.sensorline.archive.Archive;
import io.sensorline.archive.file.ArchiveFile;
import io.sensorline.core.topics.Topic;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** The real archive and journal, fed by a channel that starts again from the bookmark now and then. */
final class SimulatedSink {
    static final String ARCHIVE = "archive";
    static final String DAY = ARCHIVE + ".day-";

    final FakeFolder disk;

    private final World world;
    private final List<Poll> inbox = new ArrayList<>();
    private Map<Integer, Long> positions;
    private Archive archive;

    SimulatedSink(World world) {
        this.world = world;
        this.disk = new FakeFolder(world);
        restart();
    }

    /** Returns whether the archive had nothing to catch up with. */
    boolean step() {
        try {
            Bookmark at = archive.bookmark();
            if (positions == null || world.chance.mishap(10)) {
                positions = new HashMap<>(at.next());
            }
            for (int partition = 0; partition < FakeKafka.PARTITIONS; partition++) {
                List<ConsumerRecord<byte[], byte[]>> records = world.kafka.fetch(
                        new TopicPartition(Topic.READINGS.topicName(), partition),
                        positions.getOrDefault(partition, 0L),
                        3);
                positions.merge(partition, (long) records.size(), Long::sum);
                inbox.add(new Poll(0, records));
            }
            boolean idle = inbox.stream().allMatch(poll -> poll.records().isEmpty());
            List<ConsumerRecord<byte[], byte[]>> unread = at.unread(inbox);
            if (!unread.isEmpty()) {
                archive.store(unread, at.after(unread));
            }
            inbox.clear();
            return idle;
        } catch (IOException e) {
            world.tally("archive's disk full");
        } catch (Crash e) {
            world.tally("sink crashed");
            if (world.chance.mishap(50)) {
                disk.cutPower();
            }
            restart();
        }
        return false;
    }

    void cutPower() {
        disk.cutPower();
        restart();
    }

    /** Midnight comes often. */
    private Optional<String> nameToClose() {
        boolean over = disk.size(ARCHIVE) > 0 && world.chance.mishap(25);
        return over ? Optional.of(DAY + disk.names().size()) : Optional.empty();
    }

    private void restart() {
        inbox.clear();
        positions = null;
        ArchiveFile file = new ArchiveFile(disk, ARCHIVE, this::nameToClose);
        archive = new Archive(file, ZoneOffset.UTC, World.METERS, _ -> {});
    }
}

package io.sensorline.service.store;

import static java.util.Objects.requireNonNull;

import io.sensorline.core.topics.Topic;
import io.sensorline.service.kafka.Assignments;
import io.sensorline.service.kafka.Brokers;
import io.sensorline.service.kafka.Commits;
import io.sensorline.service.kafka.Gaps;
import io.sensorline.service.kafka.Inbox;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The loop that feeds a store from its channel. The store's bookmark is the truth; Kafka's offsets only follow it. */
public final class StoreFeed implements Worker, Assignments.Start {
    private static final Logger LOG = LoggerFactory.getLogger(StoreFeed.class);

    private final String topic;
    private final Store store;
    private final Inbox inbox;
    private final Commits commits;
    private final Brokers brokers;
    private final Gaps gaps;
    private final Assignments assignments;
    /** The polling thread uses the store too, when partitions are assigned. */
    private final Object storeLock = new Object();

    private Bookmark reported = Bookmark.NONE;

    StoreFeed(
            Topic topic,
            Store store,
            Inbox inbox,
            Commits commits,
            Brokers brokers,
            Gaps gaps,
            Assignments assignments) {
        this.topic = topic.topicName();
        this.store = store;
        this.inbox = inbox;
        this.commits = commits;
        this.brokers = brokers;
        this.gaps = gaps;
        this.assignments = assignments;
    }

    @Override
    public int step() throws IOException {
        synchronized (storeLock) {
            Bookmark at = store.bookmark();
            List<Poll> polls = inbox.waiting();
            assignments.checkReading();
            List<ConsumerRecord<byte[], byte[]>> unread = at.unread(polls);
            if (!unread.isEmpty()) {
                store.store(unread, at.after(unread));
            }
            inbox.remove(polls.size());
            at = store.save(false);
            if (!at.equals(reported)) {
                at.positions(topic).forEach(commits::reached);
                reported = at;
            }
            commits.step();
            return polls.size();
        }
    }

    @Override
    public void stop() {
        commits.stop();
    }

    @Override
    public Map<TopicPartition, Long> offsets(Consumer<?, ?> consumer, Collection<TopicPartition> partitions)
            throws InterruptedException {
        TopicDescription described = requireNonNull(
                brokers.ask(admin -> admin.describeTopics(List.of(topic)).allTopicNames())
                        .get(topic));
        String topicId = described.topicId().toString();
        if (partitions.size() < described.partitions().size()) {
            // A fixed member that restarts is given its old partitions, even if the topic has gained some meanwhile.
            consumer.enforceRebalance("partitions were added");
        }
        boolean readBefore =
                Commits.committed(consumer, partitions).values().stream().anyMatch(next -> next.offset() > 0);
        Map<TopicPartition, OffsetAndMetadata> positions;
        synchronized (storeLock) {
            try {
                positions = resume(consumer, topicId, readBefore, partitions).positions(topic);
            } catch (IOException e) {
                throw new Holdup("cannot write", e);
            }
        }
        positions.keySet().retainAll(partitions);
        // At once: after a restore the group's offsets are ahead of the store, and trimming goes by them.
        consumer.commitSync(positions);
        return Commits.offsets(positions);
    }

    private Bookmark resume(
            Consumer<?, ?> consumer, String topicId, boolean readBefore, Collection<TopicPartition> partitions)
            throws IOException, InterruptedException {
        Bookmark stored = store.save(true);
        boolean sameTopic = stored.topicId().equals(topicId);
        Bookmark here = sameTopic ? stored : new Bookmark(topicId, Map.of(), Map.of());
        Map<TopicPartition, Long> leftOff = new HashMap<>();
        if (sameTopic) {
            partitions.forEach(
                    partition -> leftOff.put(partition, stored.next().getOrDefault(partition.partition(), 0L)));
        }
        Map<TopicPartition, Long> offsets = gaps.resume(
                consumer, partitions, leftOff, partition -> here.last().get(partition.partition()));
        if (stored.equals(Bookmark.NONE) && readBefore) {
            store.startOver();
            gaps.trimmedUntil(offsets)
                    .ifPresent(time -> LOG.error(
                            "{} is read again from its oldest record. Records that reached Kafka before {} have been trimmed, and cannot be restored",
                            topic,
                            time));
        } else if (!sameTopic && !stored.equals(Bookmark.NONE)) {
            LOG.warn("{} has been made anew, and is read from its start", topic);
            inbox.remove(inbox.waiting().size());
        }
        Bookmark start = here.movedTo(offsets);
        if (!start.equals(stored)) {
            store.store(List.of(), start);
        }
        reported = start;
        return start;
    }
}

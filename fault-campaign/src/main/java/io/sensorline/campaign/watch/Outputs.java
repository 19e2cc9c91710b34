package io.sensorline.campaign.watch;

import io.sensorline.campaign.judge.Judge;
import io.sensorline.campaign.rig.Keys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;

/** Shows the judge the product's topics as they grow. The priority topic has its own reader, as its times are taken. */
public final class Outputs implements AutoCloseable {
    private final List<Follower> followers;

    public Outputs(Keys keys, Judge judge, Pulse pulse, Consumer<String> problems) {
        followers = List.of(
                new Follower(
                        keys,
                        Map.of(
                                "sensorline.priority",
                                record -> judge.priority(record).ifPresent(pulse::arrived)),
                        problems),
                new Follower(
                        keys,
                        Map.of(
                                "sensorline.readings", judge::readings,
                                "sensorline.rejected", judge::rejected,
                                "sensorline.metadata", judge::metadata),
                        problems));
    }

    /** The offset of the next record to be read, for each partition. */
    public Map<TopicPartition, Long> positions() {
        Map<TopicPartition, Long> positions = new HashMap<>();
        followers.forEach(follower -> positions.putAll(follower.positions()));
        return positions;
    }

    @Override
    public void close() {
        followers.forEach(Follower::close);
    }
}

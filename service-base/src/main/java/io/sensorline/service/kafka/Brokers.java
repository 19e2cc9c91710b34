package io.sensorline.service.kafka;

import io.quarkus.runtime.LaunchMode;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.topics.Topic;
import io.sensorline.core.topics.TopicCreator;
import io.sensorline.service.loop.Holdup;
import io.sensorline.service.loop.Worker;
import io.smallrye.common.annotation.Identifier;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** Watches whether the brokers answer and have our topics, and asks them what a channel cannot. */
@Singleton
public final class Brokers implements Worker {
    private static final int TIMEOUT_MILLIS = 4000;
    private static final List<String> TOPICS =
            Stream.of(Topic.values()).map(Topic::topicName).toList();

    private final Map<String, Object> clientConfig;
    private final int partitions;
    private @Nullable Admin admin;
    private volatile boolean reachable;
    private volatile String problem = "waiting for the brokers";

    Brokers(@Identifier("default-kafka-broker") Map<String, Object> clientConfig, Settings settings) {
        this.clientConfig = Map.copyOf(clientConfig);
        this.partitions = settings.partitions();
    }

    /** The settings under {@code kafka}. */
    public Map<String, Object> clientConfig() {
        return clientConfig;
    }

    /** Throws unless the brokers answered when last asked. */
    public void checkReachable() {
        if (!reachable) {
            throw new Holdup(problem);
        }
    }

    /** Asks the brokers, and waits for the answer. */
    public <T> T ask(Function<Admin, KafkaFuture<T>> question) throws InterruptedException {
        try {
            return question.apply(admin()).get();
        } catch (ExecutionException | KafkaException e) {
            Object address = clientConfig.get(ProducerConfig.BOOTSTRAP_SERVERS_CONFIG);
            throw new Holdup("cannot use the brokers at " + address + advice(e.getCause()), e);
        }
    }

    @Override
    public int step() throws InterruptedException, ExecutionException {
        try {
            if (!reachable && LaunchMode.current().isDevOrTest()) {
                // Dev Services starts a bare broker, without our launcher.
                int nodes = ask(client -> client.describeCluster().nodes()).size();
                TopicCreator.createMissing(admin(), partitions, Math.min(3, nodes));
            }
            ask(client -> client.describeTopics(TOPICS).allTopicNames());
            reachable = true;
        } catch (Holdup e) {
            reachable = false;
            problem = String.valueOf(e.getMessage());
            throw e;
        }
        return 0;
    }

    @Override
    public long idleMillis() {
        return 3000;
    }

    @Override
    public synchronized void stop() {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }

    private static String advice(@Nullable Throwable failure) {
        if (failure instanceof UnknownTopicOrPartitionException) {
            return ", which lack a topic (on a Kafka of your own, run \"sensorline topics\")";
        }
        return failure instanceof AuthenticationException || failure instanceof AuthorizationException
                ? " with these credentials (are they current, and made for those addresses?)"
                : "";
    }

    /** Made on demand, since a client cannot be made while the brokers' names do not resolve. */
    private synchronized Admin admin() {
        if (admin == null) {
            Map<String, Object> config = new HashMap<>(clientConfig);
            config.put("request.timeout.ms", TIMEOUT_MILLIS / 2);
            config.put("default.api.timeout.ms", TIMEOUT_MILLIS);
            // While the brokers are away, its thread wakes this often.
            config.put("retry.backoff.ms", 100);
            admin = Admin.create(config);
        }
        return admin;
    }
}

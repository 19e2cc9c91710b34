package io.sensorline.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two packaged routers, one broker and a webhook. */
@Tag("long")
class NotifierIT {
    private static final String SECRET = "s3cret";

    private final TestKafka kafka = new TestKafka();
    private final Map<Integer, Process> routers = new HashMap<>();
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final Semaphore answers = new Semaphore(1);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile int status = 200;
    private HttpServer webhook;
    private Sensorline site;
    private String bootstrap;
    private Topics topics;

    @BeforeEach
    void start() throws IOException {
        site = new Sensorline();
        webhook = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        webhook.setExecutor(threads);
        webhook.createContext("/" + SECRET, exchange -> {
            try (exchange) {
                JsonNode body = Topics.json(exchange.getRequestBody().readAllBytes());
                answers.acquireUninterruptibly();
                answers.release();
                int answer = status;
                if (answer == 200) {
                    body.path("notifications")
                            .forEach(each -> heard.add(each.path("event").asText() + " "
                                    + each.path("sensor").asText("test")));
                }
                exchange.sendResponseHeaders(answer, -1);
            }
        });
        webhook.start();
        bootstrap = kafka.start().get("kafka.bootstrap.servers");
        topics = new Topics(bootstrap);
    }

    @AfterEach
    void stop() {
        routers.values().forEach(Process::destroyForcibly);
        answers.release();
        webhook.stop(0);
        threads.shutdownNow();
        kafka.stop();
    }

    @Test
    void killsNeitherLoseNorRepeatANotification() throws Exception {
        int one = site.portBase;
        int two = one + 1;
        startRouter(one);
        awaitMetric(one, "sensorline_notifier_active 1.0");
        startRouter(two);
        awaitMetric(two, "sensorline_loop_working{loop=\"notifier\"} 1.0");
        awaitMetric(two, "sensorline_notifier_active 0.0");

        send("A", 50);
        awaitSaved("A", "start");
        routers.get(one).destroyForcibly().waitFor();
        send("A", 51);
        awaitMetric(two, "sensorline_alarms_active{rule=\"hot\"} 1.0");
        send("A", 20);
        awaitSaved("A", "end");
        assertThat(heard).containsExactly("start A", "end A");

        // The webhook hangs, and then refuses. Readings go on, and what it is owed outlives the only router.
        answers.acquire();
        status = 503;
        send("B", 50);
        await().atMost(Topics.PATIENCE).until(answers::hasQueuedThreads);
        send("C", 50);
        topics.awaitValues(Topic.READINGS, "sensor", "C", 1);
        awaitSaved("C", "nothing");
        answers.release();
        awaitMetric(two, "sensorline_loop_working{loop=\"webhook\"} 0.0");
        assertThat(Sensorline.http(two, "/q/health/ready", null).statusCode()).isEqualTo(200);
        assertThat(Sensorline.http(two, "/api/alarms/test", "").body()).contains("answered 503");
        routers.get(two).destroyForcibly().waitFor();
        status = 200;
        startRouter(one);
        awaitSaved("C", "start");

        assertThat(Sensorline.http(one, "/api/alarms/test", "").statusCode()).isEqualTo(200);
        assertThat(heard).containsExactly("start A", "end A", "start B", "start C", "start test");
        AsyncApi.assertDescribes(Topic.ALARMS, topics.read(Topic.ALARMS));
        assertThat(site.home.resolve(two + ".log"))
                .content()
                .contains("answered 503")
                .doesNotContain(SECRET);
    }

    private void startRouter(int port) throws IOException {
        routers.put(
                port,
                site.another(
                        "priority-router",
                        port,
                        "kafka.bootstrap.servers=" + bootstrap,
                        "sensorline.router.name=router-" + port,
                        "sensorline.rules.hot.metric=T",
                        "sensorline.rules.hot.above=45",
                        "sensorline.rules.hot.hold=1s",
                        "sensorline.alarms.webhook.token=" + SECRET,
                        "sensorline.alarms.webhook.url=http://127.0.0.1:"
                                + webhook.getAddress().getPort() + "/" + SECRET));
    }

    private void send(String sensor, int value) throws Exception {
        String line = "sensor %s; %s; T; %d".formatted(sensor, Instant.now(), value);
        topics.send(List.of(new ProducerRecord<>(Topic.RAW.topicName(), "rpi1", line.getBytes(UTF_8))));
    }

    private void awaitSaved(String sensor, String told) {
        await().atMost(Topics.PATIENCE)
                .until(() -> topics.values(Topic.ALARMS).stream()
                        .anyMatch(alarm -> alarm.path("sensor").asText().equals(sensor)
                                && alarm.path("told").asText().equals(told)));
    }

    private static void awaitMetric(int port, String line) {
        await().atMost(Topics.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(
                                Sensorline.http(port, "/q/metrics", null).body())
                        .contains(line));
    }
}

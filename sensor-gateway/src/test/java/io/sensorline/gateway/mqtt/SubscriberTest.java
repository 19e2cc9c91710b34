package io.sensorline.gateway.mqtt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.MqttSettings;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.service.loop.Holdup;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Against a real Mosquitto. The test's thread takes the loop's steps. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SubscriberTest {
    private final Vertx vertx = Vertx.vertx();
    private final AtomicLong freeBytes = new AtomicLong();
    private final List<Subscriber> started = new ArrayList<>();
    private Path folder;
    private Mosquitto broker;
    private Spool spool;
    private MeterRegistry meters;
    private String name;
    private String holdup;

    @BeforeAll
    void startBroker(@TempDir Path temporary) throws Exception {
        folder = temporary;
        broker = new Mosquitto(folder, vertx);
    }

    @AfterAll
    void stopBroker() {
        broker.close();
        vertx.close();
    }

    @BeforeEach
    void newGateway(TestInfo test) {
        name = test.getTestMethod().orElseThrow().getName();
        freeBytes.set(Long.MAX_VALUE);
        spool = new Spool(Spool.inMemory(), 1 << 30, freeBytes::get);
        meters = new SimpleMeterRegistry();
        holdup = "";
    }

    @AfterEach
    void stopGateway() {
        started.forEach(Subscriber::stop);
        started.clear();
        spool.close();
    }

    @Test
    void equalMessagesAreDistinctAndABurstSharesCommits() throws Exception {
        Subscriber subscriber = subscribed();
        AtomicInteger commits = new AtomicInteger();
        spool.onAccepted(_ -> commits.incrementAndGet());

        broker.publish(name + "/t", 1, false, Collections.nCopies(200, "21.50"));
        stepUntil(subscriber, () -> count("read") == 200);

        assertThat(values()).hasSize(200).containsOnly("21.50");
        assertThat(commits.get()).isLessThan(200);
    }

    @Test
    void aMessageThatWasCommittedAndNotAcknowledgedIsStoredOnce() throws Exception {
        Subscriber dying = subscribed();
        spool.onAccepted(_ -> {
            throw new Holdup("power cut");
        });
        broker.publish(name + "/t", 1, false, List.of("7", "7", "8"));
        stepUntil(dying, () -> holdup.equals("power cut"));
        started.clear();
        spool.onAccepted(_ -> {});
        broker.publish(name + "/t", 1, false, List.of("7"));

        stepUntil(subscriber(Map.of()), () -> count("read") + count("repeated") == 4);

        assertThat(count("repeated")).isPositive();
        assertThat(values()).containsExactly("7", "7", "8", "7");
    }

    @Test
    void aFullSpoolAcknowledgesNothing() throws Exception {
        Subscriber dying = subscribed();
        freeBytes.set(0);
        broker.publish(name + "/t", 1, false, numbers(50));
        stepUntil(dying, () -> holdup.contains("is full"));
        started.clear();
        freeBytes.set(Long.MAX_VALUE);

        stepUntil(subscriber(Map.of()), () -> count("read") == 50);

        assertThat(values()).isEqualTo(numbers(50));
    }

    @Test
    void aFloodThatNeedsNoAcknowledgementWaitsAtTheBroker() throws Exception {
        Subscriber subscriber = subscribed();
        List<String> large = numbers(80).stream()
                .map(number -> "{\"n\":" + number + " ".repeat(50_000) + "}")
                .toList();

        broker.publish(name + "/t", 0, false, large);
        stepUntil(subscriber, () -> count("read") == 80);

        assertThat(values()).isEqualTo(numbers(80));
    }

    @Test
    void theSessionOutlastsRestartsAndARetainedMessageIsReadOnce() throws Exception {
        Subscriber first = subscribed();
        broker.publish(name + "/t", 1, true, List.of("1"));
        stepUntil(first, () -> count("read") == 1);
        broker.restart();
        stepUntil(first, () -> count("retained") == 1);
        first.stop();
        broker.publish(name + "/t", 1, false, List.of("2"));

        stepUntil(subscriber(Map.of()), () -> count("retained") == 2);

        assertThat(values()).containsExactly("1", "2");
    }

    @Test
    void aFilterThatWasTakenOutIsUnsubscribed() throws Exception {
        subscribed().stop();

        stepUntil(subscriber(Map.of("topics", "other/#")), () -> broker.log().contains(name + " 1 other/#"));

        assertThat(broker.log()).contains(name + " " + name + "/#");
    }

    @Test
    void tlsAndAPasswordLetItIn() throws Exception {
        Subscriber subscriber = subscriber(secure("127.0.0.1", Mosquitto.PASSWORD, "broker.pem"));
        stepUntil(subscriber, this::isSubscribed);

        broker.publish(name + "/t", 1, false, List.of("5"));
        stepUntil(subscriber, () -> count("read") == 1);

        assertThat(values()).containsExactly("5");
    }

    @Test
    void aRefusalNamesItsCause() throws Exception {
        stepUntil(
                subscriber(secure("127.0.0.1", "wrong", "broker.pem")), () -> holdup.contains("refuses this username"));
        stepUntil(subscriber(secure("127.0.0.1", Mosquitto.PASSWORD, "")), () -> holdup.contains("certification path"));
        stepUntil(
                subscriber(secure("localhost", Mosquitto.PASSWORD, "broker.pem")),
                () -> holdup.contains("No name matching"));
        stepUntil(subscriber(secure("127.0.0.1", Mosquitto.PASSWORD, "no.pem")), () -> holdup.contains("no.pem"));
        stepUntil(
                subscriber(Map.of("url", "127.0.0.1:" + broker.securePort)),
                () -> holdup.contains("may want mqtts://"));

        assertThat(isSubscribed()).isFalse();
    }

    private Map<String, String> secure(String host, String password, String ca) {
        return Map.of(
                "url", "mqtts://" + host + ":" + broker.securePort, "username", "pi", "password", password, "ca", ca);
    }

    private Subscriber subscribed() {
        Subscriber subscriber = subscriber(Map.of());
        stepUntil(subscriber, this::isSubscribed);
        return subscriber;
    }

    private boolean isSubscribed() throws IOException {
        return broker.log().contains(name + " 1 " + name + "/#");
    }

    private Subscriber subscriber(Map<String, String> more) {
        Map<String, String> keys =
                new HashMap<>(Map.of("url", "mqtt://127.0.0.1:" + broker.port, "topics", name + "/#"));
        keys.putAll(more);
        MqttSettings settings = PayloadsTest.settings(keys);
        Intake intake = new Intake(new Rules(Map.of()), spool, ZoneOffset.UTC, InstantSource.system(), meters);
        Dialer dialer = new Dialer(vertx, settings, name, folder, () -> new Moment(Instant.now(), null));
        Subscriber subscriber = new Subscriber("test", dialer, new Topics(settings), spool, intake, meters);
        started.add(subscriber);
        return subscriber;
    }

    private void stepUntil(Subscriber subscriber, Callable<Boolean> done) {
        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> {
                    try {
                        subscriber.step();
                    } catch (Holdup e) {
                        holdup = String.valueOf(e.getMessage());
                    }
                    assertThat(done.call()).as("held up by: %s", holdup).isTrue();
                });
    }

    private long count(String outcome) {
        return (long) meters.get("sensorline.gateway.mqtt.messages")
                .tag("outcome", outcome)
                .counter()
                .count();
    }

    private List<String> values() {
        return Spooled.take(spool, Lane.ORDINARY).stream()
                .flatMap(piece -> Spooled.text(piece).lines())
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}

package io.sensorline.router.alarms;

import static io.sensorline.router.alarms.Stage.line;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.reading.Marker;
import io.sensorline.core.topics.Topic;
import io.sensorline.core.webhook.Notification;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.KafkaException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WatchTest {
    private static final String RULES = """
            hot: { metric: T, above: 45, hysteresis: 2 }, frost: { metric: T, below: 0, hysteresis: "0,5", hold: 0s },
            smoke: { metric: Humo }, mute: { metric: M, above: 1, notify: no }""";

    private final Stage stage = new Stage(RULES);

    private static String t(long second, Object value) {
        return line("A87", second, "T", value);
    }

    @Test
    void anExcursionIsOneStartAndOneEnd() throws Exception {
        assertThat(stage.play(0, t(0, 20))).isEmpty();
        assertThat(stage.play(60, t(60, "47.50"))).containsExactly("start");
        assertThat(stage.play(120, t(120, 50))).isEmpty();
        assertThat(stage.play(180, line("B", 180, "T", 20) + line("A87", 180, "H", 20)))
                .isEmpty();
        assertThat(stage.play(240, t(240, 44))).as("inside the hysteresis").isEmpty();
        assertThat(stage.play(300, line("B", 300, "T", 20) + line("A87", 300, "t", 43)))
                .containsExactly("end");

        assertThat(stage.sent)
                .extracting(Notification::summary)
                .containsExactly(
                        "hot: T of A87 is 47.50 at 02/01/2027 12:01:00",
                        "hot ended: T of A87 is back to 43 at 02/01/2027 12:05:00");
        assertThat(stage.sent.get(1).alarm()).isEqualTo(stage.sent.get(0).alarm());
    }

    @Test
    void aLowerBoundCountsItsHysteresisUpwards() throws Exception {
        assertThat(stage.play(0, t(0, -1))).containsExactly("start");
        assertThat(stage.play(1, t(1, 0.4))).isEmpty();
        assertThat(stage.play(2, t(2, 0.5))).containsExactly("end");
    }

    @Test
    void aValueThatFlapsIsOneAlarmAndFewWrites() throws Exception {
        for (int second = 0; second < 3600; second += 2) {
            stage.play(second, t(second, second % 20 == 0 ? 46 : 20));
        }
        assertThat(stage.sent).hasSize(1);
        assertThat(stage.commits)
                .as("start, receipt, and a checkpoint in ten minutes")
                .isEqualTo(7);
        assertThat(stage.play(3657, "")).isEmpty();
        assertThat(stage.play(3658, "")).containsExactly("end");
    }

    @Test
    void aReadingThatWasOvertakenEndsNothing() throws Exception {
        stage.play(100, t(0, 50) + t(100, 50));

        assertThat(stage.play(200, t(99, 20))).isEmpty();
        assertThat(stage.play(300, t(100, 20))).as("at the same time").isEmpty();
        assertThat(stage.play(400, t(400, 20))).containsExactly("end");
        assertThat(stage.play(500, t(100, 50) + t(399, 50)))
                .as("repeated, and late")
                .isEmpty();
        assertThat(stage.play(600, t(400, 50))).containsExactly("start");
    }

    @Test
    void anEndIsFoundThoughItWasReadBeforeItsStart() throws Exception {
        stage.at(100);
        stage.route(t(0, 50) + t(100, 20));
        stage.step(Topic.METADATA);

        assertThat(stage.play(101, "")).containsExactly("start", "end");
    }

    @Test
    void valuesAreReadOnlyWhileAnAlarmWaitsForOne() throws Exception {
        stage.play(0, line("K", 0, "Humo", 1));
        assertThat(stage.valuesOpen).isFalse();
        int commits = stage.commits;
        stage.play(800, t(800, 20));
        assertThat(stage.commits).as("no checkpoint").isEqualTo(commits);

        assertThat(stage.play(810, t(700, 50) + t(810, 20))).containsExactly("start");
        assertThat(stage.play(811, "")).containsExactly("end");
        stage.play(812, "");
        assertThat(stage.valuesOpen).isFalse();
    }

    @Test
    void anEndThatCameWhileNoNotifierRanIsFound() throws Exception {
        stage.play(0, t(200, 50));
        stage.at(10);
        stage.route(t(290, 20));
        stage.at(5000);
        stage.restart();
        stage.step();

        assertThat(stage.play(5001, "")).containsExactly("end");
    }

    @Test
    void nothingEndsWhileUrgentReadingsAreUnread() throws Exception {
        stage.play(0, line("K", 0, "Humo", 1));
        stage.at(800);
        stage.route(line("K", 800, "Humo", 1));
        stage.at(1000);
        stage.step();
        stage.deliver();

        assertThat(stage.sent).hasSize(1);
        assertThat(stage.play(1001, "")).isEmpty();
        assertThat(stage.play(1901, "")).containsExactly("end");
        assertThat(stage.sent.get(1).summary()).startsWith("smoke ended: no more urgent readings");
    }

    @Test
    void oldReadingsMarkersAndForeignRecordsNotifyNobody() throws Exception {
        stage.append(Topic.PRIORITY, "{\"rules\":[\"hot\"]}".getBytes(UTF_8));
        assertThat(stage.play(0, t(-3 * 3600 - 1, 50) + line(Marker.SENSOR, 0, "T", 50)))
                .isEmpty();
        assertThat(stage.outcomes).containsExactly(Alarms.Outcome.TOO_OLD);

        assertThat(stage.play(1, t(1 - 3 * 3600, 50))).containsExactly("start");
        for (String junk : List.of(
                "",
                "[1]",
                "{\"lastTime\":1}",
                "{\"lastTime\":\"2099-01-01T00:00:00Z\",\"sensors\":[{\"sensor\":\"A87\",\"latest\":null}]}")) {
            stage.append(Topic.METADATA, junk.getBytes(UTF_8));
        }
        assertThat(stage.play(2, t(2, 20))).containsExactly("end");
    }

    @Test
    void aReadingFromTheFutureDoesNotKeepItsAlarmForEver() throws Exception {
        assertThat(stage.play(0, t(86_400 * 365, 50))).containsExactly("start");
        assertThat(stage.play(400, t(400, 20))).containsExactly("end");
    }

    @Test
    void aReadingOfUnverifiedTimeStartsAnAlarmOnce() throws Exception {
        stage.play(0, t(0, 50));
        stage.play(60, t(60, 20));
        stage.append(Topic.PRIORITY, """
                {"rules":["hot"],"sensor":"A87","gateway":"g","time":"1970-01-01T00:00:00Z","metric":"T","value":50,
                "timeUnverified":true}""".getBytes(UTF_8));

        assertThat(stage.play(61, "")).containsExactly("start");
        assertThat(stage.play(130, t(130, 20))).containsExactly("end");
        stage.restart();
        assertThat(stage.play(131, "")).isEmpty();
    }

    @Test
    void anAlarmOutlivesNeitherItsSensorNorItsRule() throws Exception {
        stage.play(0, t(0, 50) + line("B", 0, "T", -5));
        stage.restartWith("hot: { metric: T, above: 45 }", "http://localhost/never-called");
        stage.play(1, "");

        assertThat(stage.play(902, "")).containsExactly("end");
        assertThat(stage.play(7 * 86_400 + 1, "")).containsExactly("end");
        assertThat(stage.sent.get(3).summary()).startsWith("hot ended: the sensor has stopped reporting");
        stage.play(8 * 86_400, t(0, 50));
        assertThat(stage.stored).isEmpty();
    }

    @Test
    void alarmsAreKeptWithNobodyToTell() throws Exception {
        assertThat(stage.play(0, line("A", 0, "M", 2))).isEmpty();
        assertThat(stage.outbox.countActive("mute")).isOne();
        assertThat(stage.outbox.active()).isEmpty();

        stage.restartWith(RULES, "");
        assertThat(stage.play(1, t(1, 50))).isEmpty();
        assertThat(stage.outbox.countActive("hot")).isOne();
        assertThat(stage.outbox.countUndelivered()).isZero();
    }

    @Test
    void theWebhookHearsOnlyOfWhatIsSaved() throws Exception {
        stage.commitsFail = true;
        assertThatThrownBy(() -> stage.play(0, t(0, 50))).isInstanceOf(KafkaException.class);
        assertThat(stage.outbox.due()).isEmpty();

        stage.commitsFail = false;
        assertThat(stage.play(1, "")).containsExactly("start");
    }

    @Test
    void alarmsPastTheLimitAreCountedAndStartOnceThereIsRoom() throws Exception {
        String flood = IntStream.rangeClosed(0, Alarms.MOST)
                .mapToObj(n -> line("S" + n, 0, "Humo", 1))
                .collect(Collectors.joining());
        assertThat(stage.play(0, flood)).hasSize(Alarms.MOST);
        assertThat(stage.outcomes).containsOnlyOnce(Alarms.Outcome.NO_ROOM);

        stage.play(900, "");
        stage.play(1500, t(-86_400, 50));
        assertThat(stage.play(1501, t(1501, 50))).containsExactly("start");
    }

    /** Ten excursions, while the topics are read unevenly, the webhook comes and goes, and the notifier is killed. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void killsNeitherLoseNorRepeatANotification(int seed) throws Exception {
        Random random = new Random(seed);
        for (int second = 0; second < 6000; second += 20) {
            stage.at(second);
            boolean urgent = second % 600 < 200 && second % 60 != 20;
            stage.route(t(second, urgent ? 50 : 20));
            if (random.nextInt(10) == 0) {
                stage.route(t(second / 600 * 600, 50));
            }
            switch (random.nextInt(8)) {
                case 0 -> stage.restart();
                case 1 -> stage.step(Topic.PRIORITY);
                case 2 -> stage.step(Topic.METADATA);
                case 3 -> stage.deliver();
                default -> stage.step(Topic.METADATA, Topic.PRIORITY);
            }
        }
        stage.play(6000, "");

        assertThat(stage.sent).extracting(Notification::id).hasSize(20).doesNotHaveDuplicates();
        assertThat(stage.sent.stream().map(Notification::event).collect(Collectors.joining()))
                .isEqualTo("startend".repeat(10));
        assertThat(stage.stored).hasSize(1);
    }
}

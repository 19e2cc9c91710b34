package io.sensorline.core.webhook;

import static io.sensorline.core.webhook.Receiver.start;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CourierTest {
    private final Receiver receiver = new Receiver();
    private final List<Notification> due = new ArrayList<>();
    private final List<Notification> active = new ArrayList<>();
    private long now = -5000;

    @AfterEach
    void stop() {
        receiver.close();
    }

    @Test
    void triesLessAndLessOftenAndNeverGivesUp() throws Exception {
        Courier courier = courier("json");
        due.add(start("hot", "A"));
        receiver.status = 500;

        assertThat(secondsWithARequest(courier, 200, () -> {})).containsExactly(0, 1, 3, 7, 15, 31, 63, 123, 183);
        assertThat(courier.problem()).contains("the webhook answered 500");
        assertThat(due).hasSize(1);

        receiver.status = 204;
        assertThat(secondsWithARequest(courier, 200, () -> {})).containsExactly(43);
        assertThat(courier.problem()).isEmpty();
        assertThat(due).isEmpty();
    }

    @Test
    void afterABurstWhatGathersSharesARequest() throws Exception {
        assertThat(secondsWithARequest(courier("json"), 91, () -> due.add(start("hot", "A" + now))))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 30, 60, 90);
        assertThat(receiver.requests.stream().flatMap(request -> request.json().findValuesAsText("sensor").stream()))
                .containsExactlyElementsOf(
                        IntStream.range(-5, 86).mapToObj(n -> "A" + n * 1000).toList());
    }

    @Test
    void onlyAlertmanagerIsRemindedOfEveryActiveAlarm() throws Exception {
        IntStream.range(0, 501).forEach(n -> active.add(start("hot", "A" + n)));

        assertThat(secondsWithARequest(courier("ntfy"), 130, () -> {})).isEmpty();
        assertThat(secondsWithARequest(courier("alertmanager"), 130, () -> {})).containsExactly(0, 60, 120);
        assertThat(receiver.requests)
                .extracting(request -> request.json().size())
                .containsExactly(500, 1, 500, 1, 500, 1);
    }

    private List<Integer> secondsWithARequest(Courier courier, int seconds, Runnable eachSecond) throws Exception {
        List<Integer> found = new ArrayList<>();
        for (int second = 0; second < seconds; second++) {
            int before = receiver.requests.size();
            eachSecond.run();
            courier.step();
            if (receiver.requests.size() > before) {
                found.add(second);
            }
            now += 1000;
        }
        return found;
    }

    private Courier courier(String format) {
        Outbox outbox = new Outbox() {
            @Override
            public List<Notification> due() {
                return due;
            }

            @Override
            public void delivered(List<Notification> sent) {
                due.removeAll(sent);
            }

            @Override
            public List<Notification> active() {
                return active;
            }
        };
        return new Courier(receiver.webhook(format), outbox, Duration.ofSeconds(30), () -> now);
    }
}

package io.sensorline.fleet.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.webhook.Notification;
import io.sensorline.fleet.Metadata;
import io.sensorline.fleet.SiteTest;
import io.sensorline.fleet.state.State;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchdogTest extends SiteTest {
    @Test
    void aSilenceIsToldOnceWithItsEndThroughCrashesAndAWebhookThatIsDown() throws IOException {
        site.run(5, () -> site.report(pi, "A", "B"));
        site.webhookUp = false;
        site.run(5, () -> site.report(pi, "A"));
        site.crash();
        site.webhookUp = true;
        site.run(5, () -> site.report(pi, "A"));
        site.rebuild();
        site.run(5, () -> site.report(pi, "A"));
        site.run(5, () -> site.report(pi, "A", "B"));

        assertThat(site.summaries())
                .containsExactly("Sensor B on rpi1 has not reported for over 2 min", "Sensor B is no longer silent");
        assertThat(site.told.get(1).alarm()).isEqualTo(site.told.get(0).alarm());
    }

    @Test
    void aSilentGatewayIsOneAlarmThatARestartDoesNotEnd() throws IOException {
        site.run(5, () -> site.report(pi, sensors(100)));
        site.run(5, () -> {});
        site.rebuild();
        site.run(5, () -> {});
        assertThat(site.summaries()).containsExactly("Gateway rpi1 has been silent for 2 min, with 100 sensors");
        assertThat(site.present.census().share()).isZero();

        site.run(5, () -> site.report(pi, sensors(100)));
        assertThat(site.told).extracting(Notification::event).containsExactly("start", "end");
    }

    @Test
    void aRobotMayBeAwayForItsAllowance() {
        settle("fleet: { roaming: { robot: 1h } }");
        Metadata robot = new Metadata("robot");
        site.run(5, () -> site.report(robot, sensors(100)));
        site.run(45, () -> site.report(pi, "A"));
        assertThat(site.state("S000")).isEqualTo(State.AWAY);
        assertThat(site.present.census().share()).isEqualTo(1);
        assertThat(site.told).isEmpty();

        site.crash();
        site.run(25, () -> site.report(pi, "A"));
        assertThat(site.told).extracting(Notification::gateway).containsExactly("robot");
    }

    @Test
    void manySensorsMakeOneAlarmAndOneThatStaysDeadGetsItsOwn() {
        site.run(5, () -> site.report(pi, sensors(100)));
        site.run(5, () -> site.report(pi));
        site.run(5, () -> site.report(pi, sensors(99)));
        assertThat(site.summaries())
                .containsExactly(
                        "100 sensors have gone silent: S000, S001, S002, S003, S004 and 95 more",
                        "100 sensors are no longer silent, but for S099",
                        "Sensor S099 on rpi1 has not reported for over 2 min");
    }

    @Test
    void aSilentSensorDoesNotRecoverBecauseItsGatewayLeaves() {
        site.run(5, () -> site.report(pi, "A"));
        site.run(5, () -> site.report(pi));
        site.run(5, () -> {});
        assertThat(site.told)
                .allMatch(Notification::starts)
                .extracting(Notification::rule)
                .containsExactly("sensor-silent", "gateway-silent");
    }

    @Test
    void aLostQuorumOrAStalledRouterIsOneAlarmAndSilencesNobody() {
        site.run(5, () -> site.report(pi, "A"));
        site.quorum = false;
        site.run(30, () -> {});
        site.quorum = true;
        site.stalledSeconds = 100;
        site.run(30, () -> {});
        site.stalledSeconds = 0;
        site.run(5, () -> site.report(pi, "A"));
        assertThat(site.told)
                .extracting(told -> told.rule() + " " + told.event())
                .containsExactly("quorum-lost start", "quorum-lost end", "router-stalled start", "router-stalled end");
    }

    @Test
    void brokersThatStartWithTheServiceHaveTimeToDoSo() {
        site.quorum = false;
        site.run(1, () -> {});
        assertThat(site.told).isEmpty();
        site.run(2, () -> {});
        assertThat(site.told).extracting(Notification::rule).containsExactly("quorum-lost");
    }

    @Test
    void aDeclaredSensorIsMissedOnceItHasHadTimeAndARestartDoesNotEndThat() {
        settle("fleet: { sensors: { door: 10m } }");
        pi.chips = List.of(new Heartbeat.Chip("chip", "bme280", 60, "no answer"));
        site.run(3, () -> site.report(pi));
        assertThat(site.told).isEmpty();
        site.run(26, () -> site.report(pi));
        assertThat(site.told).extracting(Notification::sensor).containsExactly("chip");
        site.run(2, () -> site.report(pi));
        site.crash();
        site.run(5, () -> site.report(pi));
        site.run(2, () -> site.report(pi, "door"));

        assertThat(site.summaries())
                .containsExactly(
                        "Sensor chip is declared, and has never reported",
                        "Sensor door is declared, and has never reported",
                        "Sensor door is no longer missing");
    }

    @Test
    void aQuorumThatFlickersIsNotTold() {
        site.run(10, () -> site.quorum = !site.quorum);
        assertThat(site.told).isEmpty();
    }

    @Test
    void aSpoolThatHoversAtItsBoundIsToldOnce() {
        for (long bytes : List.of(100L, 510L, 490L, 510L, 450L, 390L)) {
            pi.spoolBytes = bytes;
            site.run(3, () -> site.report(pi));
        }
        assertThat(site.summaries())
                .containsExactly(
                        "Gateway rpi1 has filled 51% of its spool", "Gateway rpi1 has room in its spool again");
    }
}

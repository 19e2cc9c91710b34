package io.sensorline.fleet.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.webhook.Notification;
import io.sensorline.fleet.Metadata;
import io.sensorline.fleet.SiteTest;
import io.sensorline.fleet.questions.SensorStatus;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SilenceTest extends SiteTest {
    @Test
    void eachSensorIsJudgedByItsOwnRhythm() {
        for (int hour = 0; hour < 4; hour++) {
            site.report(pi, "hourly");
            site.run(60, () -> site.report(pi, "quick"));
        }
        site.run(2, () -> site.report(pi));
        assertThat(site.state("quick")).isEqualTo(State.REPORTING);
        site.run(1, () -> site.report(pi));
        assertThat(site.state("quick")).isEqualTo(State.SILENT);
        site.run(115, () -> site.report(pi));
        assertThat(site.state("hourly")).isEqualTo(State.REPORTING);
        site.run(5, () -> site.report(pi));
        assertThat(site.state("hourly")).isEqualTo(State.SILENT);
    }

    @Test
    void anOutageTeachesNothingButANewRhythmIsLearnt() {
        site.run(5, () -> site.report(pi, "A"));
        site.run(60, () -> site.report(pi));
        site.run(5, () -> site.report(pi, "A"));
        assertThat(site.present.sensor("A").orElseThrow().silentAfterSeconds()).isEqualTo(120);

        for (int hour = 0; hour < 6; hour++) {
            site.run(60, () -> site.report(pi));
            site.report(pi, "A");
        }
        assertThat(site.told).filteredOn(Notification::starts).hasSize(2);
    }

    @Test
    void aTrialLongBeforeDeploymentIsNotTakenForTheRhythm() {
        site.report(pi, "A");
        site.run(120, () -> site.report(pi));
        site.run(2, () -> site.report(pi, "A"));
        assertThat(site.present.sensor("A").orElseThrow().silentAfterSeconds()).isEqualTo(120);
    }

    @ParameterizedTest
    @CsvSource({"true,false", "false,true", "true,true"})
    void clocksThatJumpMakeNothingSilentAndHideNoSilence(boolean brokers, boolean gateway) {
        site.run(5, () -> site.report(pi, "A", "B"));
        for (Duration jump : List.of(Duration.ofMinutes(-40), Duration.ofDays(1), Duration.ofDays(-20_000))) {
            site.brokerClock = site.brokerClock.plus(brokers ? jump : Duration.ZERO);
            site.gatewayClock = site.gatewayClock.plus(gateway ? jump : Duration.ZERO);
            site.crash();
            site.run(1, () -> site.report(pi));
            assertThat(site.present.census().share()).isEqualTo(1);
            site.run(3, () -> site.report(pi, "A", "B"));
        }
        assertThat(site.told).isEmpty();
        site.run(7, () -> site.report(pi, "A"));
        assertThat(site.told).extracting(Notification::sensor).containsExactly("B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"import:old.log", "file:old.log"})
    void oldFilesLeaveNoDeadSensors(String source) {
        pi.source = source;
        site.run(
                5,
                () -> site.send(pi.batch(
                        site.gatewayClock,
                        site.brokerClock,
                        List.of(Metadata.reading("old", Instant.EPOCH.plus(Duration.ofDays(pi.sequence)), "1")))));
        site.run(10, () -> site.report(pi));
        assertThat(site.present.sensor("old").orElseThrow())
                .extracting(SensorStatus::state, SensorStatus::late, SensorStatus::readings)
                .containsExactly(State.IDLE, false, 10L);
        assertThat(site.told).isEmpty();
    }

    /** A file of many sensors gives each only a few seconds of its readings in a batch. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOldFileOfManySensorsLeavesNoneDead(boolean afterNewerLines) {
        if (afterNewerLines) {
            site.report(pi, "old");
        }
        site.run(5, () -> {
            for (int second = 0; second < 30; second += 3) {
                Instant taken = Instant.EPOCH.plusSeconds(10 * pi.sequence);
                pi.beats = second == 0;
                site.send(pi.batch(
                        site.gatewayClock.plusSeconds(second),
                        site.brokerClock.plusSeconds(second),
                        List.of(Metadata.reading("old", taken, "1"))));
            }
        });
        pi.beats = true;
        site.run(10, () -> site.report(pi));

        assertThat(site.state("old")).isEqualTo(State.IDLE);
    }

    @Test
    void aBacklogAheadOfItsReadingsDoesNotSilenceASensor() {
        site.run(5, () -> site.report(pi, "A"));
        Instant queued = site.gatewayClock;
        site.run(10, () -> site.send(pi.batch(queued, site.brokerClock, List.of())));
        assertThat(site.state("A")).isEqualTo(State.REPORTING);
    }

    @Test
    void batchesOutOfOrderDoNotSilenceASensor() {
        site.run(5, () -> site.report(pi, "A"));
        List<MetadataRecord> overtaken = new ArrayList<>();
        site.run(10, () -> {
            overtaken.add(pi.batch(site.gatewayClock, site.brokerClock, List.of()));
            site.report(pi, "A");
        });
        overtaken.forEach(site::send);
        assertThat(site.state("A")).isEqualTo(State.REPORTING);
    }

    @Test
    void declaredSensorsAreExpectedFromTheStart() {
        settle("fleet: { sensors: { door: 10m } }");
        pi.chips = List.of(new Heartbeat.Chip("chip", "bme280", 60, null));
        site.report(pi);
        assertThat(List.of(site.state("door"), site.state("chip"))).containsOnly(State.NEVER);
        assertThat(site.present.facts(null, "", 10)).isEmpty();

        site.report(pi, "door", "chip");
        site.run(5, () -> site.report(pi));
        assertThat(List.of(site.state("door"), site.state("chip"))).containsExactly(State.REPORTING, State.SILENT);
    }

    @Test
    void chipsWhoseReadingsWaitForTheTimeAreNotSilent() {
        pi.chips = List.of(new Heartbeat.Chip("chip", "bme280", 10, null));
        site.report(pi, "chip");
        pi.unsureClock = new Heartbeat.UnsureClock("no time source", 12);
        site.run(10, () -> site.report(pi));
        assertThat(site.told).extracting(Notification::rule).containsExactly("clock-unsure");
    }

    @Test
    void sensorsOfAProducerWithoutHeartbeatsAreJudgedToo() {
        pi.beats = false;
        site.run(5, () -> site.report(pi, "A"));
        site.run(5, () -> {});
        site.crash();
        site.run(5, () -> {});
        assertThat(site.told).extracting(Notification::rule).containsExactly("sensor-silent");
    }

    @Test
    void aRetiredSensorStaysSoThroughARebuildUntilItReports() throws IOException {
        site.run(5, () -> site.report(pi, "A"));
        assertThat(site.retirement.set(Retired.Kind.SENSOR, "A", true)).isTrue();
        site.rebuild();
        site.run(10, () -> site.report(pi));
        assertThat(site.state("A")).isEqualTo(State.RETIRED);
        assertThat(site.told).isEmpty();
        site.report(pi, "A");
        assertThat(site.state("A")).isEqualTo(State.REPORTING);
    }

    @Test
    void aGatewayIsGivenTheTimeForWhichRoutersGather() {
        settle("router: { flush-interval: 2m }");
        site.report(pi, "A");
        site.run(4, () -> {});
        assertThat(site.present.gateways().getFirst().state()).isEqualTo(State.REPORTING);
        site.run(1, () -> {});
        assertThat(site.present.gateways().getFirst().state()).isEqualTo(State.SILENT);
    }

    @Test
    void aHeartbeatThatWaitedInTheSpoolIsNoSkew() {
        site.gatewayClock = site.brokerClock.plusSeconds(3);
        site.run(1, () -> site.report(pi));
        site.send(pi.batch(site.gatewayClock, site.brokerClock.plusSeconds(3600), List.of()));
        assertThat(site.present.gateways().getFirst().skewSeconds()).isEqualTo(3);
    }
}

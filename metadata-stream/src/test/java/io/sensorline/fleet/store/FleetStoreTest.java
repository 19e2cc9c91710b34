package io.sensorline.fleet.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.reading.Marker;
import io.sensorline.core.records.Json;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.fleet.Metadata;
import io.sensorline.fleet.Site;
import io.sensorline.fleet.SiteTest;
import io.sensorline.fleet.questions.Shares;
import io.sensorline.fleet.state.Gateway;
import io.sensorline.fleet.state.Sensor;
import io.sensorline.fleet.state.State;
import io.sensorline.service.sqlite.Database;
import io.sensorline.service.store.Bookmark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FleetStoreTest extends SiteTest {
    private static final Period ALWAYS = new Period(0, Integer.MAX_VALUE);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void savesAndCrashesLeaveWhatARebuildGives(int seed) throws IOException {
        Random random = new Random(seed);
        List<Metadata> gateways = List.of(pi, new Metadata("rpi2"));
        site.run(150, () -> {
            Metadata gateway = gateways.get(random.nextInt(2));
            gateway.source = random.nextInt(9) == 0 ? "import:x" : "http";
            gateway.causes = random.nextInt(9) == 0 ? Map.of("time", 2) : Map.of();
            site.report(
                    gateway,
                    Stream.of(sensors(8)).filter(_ -> random.nextInt(4) == 0).toArray(String[]::new));
            switch (random.nextInt(40)) {
                case 0 -> site.crash();
                case 1, 2 -> site.store.save(true);
                default -> {}
            }
        });
        String answers = answers();
        site.rebuild();
        assertThat(answers()).isEqualTo(answers);
    }

    @Test
    void theBookmarkThatKafkaIsToldIsNeverAheadOfTheFile() {
        site.report(pi, "A");
        assertThat(site.store.save(false)).isEqualTo(Bookmark.NONE);
        site.run(1, () -> {});
        assertThat(site.store.save(false).next()).containsEntry(0, 1L);
        site.topic.set(0, null);
        site.crash();
        assertThat(site.present.sensor("A")).isPresent();
    }

    @Test
    void aSaveThatFailsLosesAndRepeatsNothing() throws IOException {
        site.report(pi, "A");
        site.database.update("CREATE TRIGGER full BEFORE INSERT ON bookmark BEGIN SELECT raise(ABORT, 'full'); END");
        assertThatThrownBy(() -> site.store.save(true)).hasMessageContaining("full");
        site.database.update("DROP TRIGGER full");
        site.report(pi, "B");
        site.store.save(true);
        site.crash();
        String answers = answers();
        site.rebuild();
        assertThat(answers).contains("\"A\"").isEqualTo(answers());
    }

    @Test
    void aStoreOfTheFirstVersionOpensWhole() throws IOException {
        site.close();
        Files.delete(dir.resolve("fleet.db"));
        try (InputStream released = getClass().getResourceAsStream("/fleet-1.sql")) {
            new Database(dir.resolve("fleet.db").toString(), List.of(new String(released.readAllBytes(), UTF_8)))
                    .close();
        }
        site.topic.addAll(Collections.nCopies(3, null));
        site.crash();

        try (InputStream answered = getClass().getResourceAsStream("/fleet-1.json")) {
            assertThat(Json.text(List.of(
                            site.fleet.gateways().stream().map(Gateway::facts).toList(),
                            site.present.facts(null, "", 10),
                            site.store.batches().latest(null, 10))))
                    .isEqualTo(new String(answered.readAllBytes(), UTF_8).strip());
        }
        assertThat(site.store
                        .quality()
                        .of(Quality.By.GATEWAY, ALWAYS)
                        .getFirst()
                        .causes())
                .containsExactly(new Quality.Rejects("value", 1));
        site.run(5, () -> site.report(pi, "A87", "new"));
        assertThat(site.present.sensor("A87").orElseThrow().readings()).isEqualTo(13);
        assertThat(site.fleet.roster().all()).extracting(Sensor::number).doesNotHaveDuplicates();
        assertThat(site.told).isEmpty();
    }

    @Test
    void hoursExpireByCountSoThatAJumpOfTheClockErasesNone() {
        settle("fleet: { keep: 3h }");
        for (int days : List.of(0, 1, 2, 3, 4000)) {
            site.brokerClock = Site.START.plus(Duration.ofDays(days));
            site.report(pi, "A");
            site.store.save(true);
        }
        assertThat(site.store.hours().known(ALWAYS.from(), ALWAYS.to())).hasSize(3);
        assertThat(site.store
                        .quality()
                        .of(Quality.By.GATEWAY, ALWAYS)
                        .getFirst()
                        .batches())
                .isEqualTo(3);
    }

    @Test
    void aFloodOfIdsIsForgottenAndTheRealSensorsAreKept() {
        site.budgetBytes = 50_000;
        site.crash();
        site.run(5, () -> site.report(pi, "real"));
        site.report(pi, sensors(1000));
        site.store.save(true);
        site.crash();
        assertThat(site.fleet.roster().all()).hasSizeBetween(50, 100);
        assertThat(site.fleet.roster().leftOut()).isZero();
        assertThat(site.state("real")).isEqualTo(State.REPORTING);
    }

    @Test
    void verifysMarkersAreNotCounted() {
        pi.source = Marker.SOURCE;
        site.report(pi, Marker.SENSOR);
        assertThat(site.fleet.roster().all()).isEmpty();
        assertThat(site.store.batches().latest(null, 1)).isEmpty();
        assertThat(site.fleet.gateway("rpi1").facts())
                .matches(facts -> facts.parsed() == 0 && facts.heartbeat() != null);
    }

    /** Every 10 s, as on a Pi. */
    @ParameterizedTest
    @CsvSource({"90,false,6", "10000,false,6", "10000,true,360"})
    void aSteadyStreamIsSavedSeldomUnlessSomebodyWaits(int rows, boolean hurried, int savesAnHour) {
        AtomicLong clock = new AtomicLong();
        Thrift thrift = new Thrift(clock::get);
        int saves = 0;
        for (int batch = 0; batch < 1440; batch++) {
            thrift.changed();
            if (hurried) {
                thrift.hurry();
            }
            clock.addAndGet(10_000);
            if (thrift.isDue(rows)) {
                thrift.saved();
                saves += batch >= 1080 ? 1 : 0;
            }
        }
        assertThat(saves).isEqualTo(savesAnHour);
    }

    @Test
    void aSaveCanBeAskedFor() {
        site.report(pi, "A");
        site.store.hurry();
        assertThat(site.store.save(false).next()).containsEntry(0, 1L);
    }

    @Test
    void aSensorKeepsTheNewestValueOfItsNewestMetrics() {
        for (int n = 0; n < 300; n++) {
            Instant time = Site.START.plusSeconds(n);
            List<MetadataRecord.Latest> values = List.of(
                    new MetadataRecord.Latest("m" + (1000 + n), time, "1"),
                    new MetadataRecord.Latest("a", Site.START.plusSeconds(1000 - n), "2." + n));
            site.send(pi.batch(time, time, List.of(new MetadataRecord.SensorSummary("A", 2, time, time, values))));
        }
        assertThat(site.present.sensor("A").orElseThrow().latest())
                .extracting(latest -> latest.metric() + "=" + latest.value())
                .hasSize(256)
                .startsWith("a=2.0", "m1045=1");
    }

    private String answers() {
        return Json.text(List.of(
                site.fleet.gateways().stream()
                        .map(gateway -> List.of(gateway.facts(), gateway.progress()))
                        .toList(),
                site.present.facts(null, "", 100).stream()
                        .map(facts -> List.of(
                                facts, site.fleet.roster().find(facts.sensor()).pulse()))
                        .toList(),
                site.store.batches().latest(null, 1000),
                site.store.quality().of(Quality.By.GATEWAY, ALWAYS),
                new Shares(site.fleet, site.judge, site.store.hours(), ZoneOffset.UTC).over(ALWAYS, site.brokerClock)));
    }
}

package io.sensorline.fleet.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.settings.FleetSettings;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.fixture.Stored;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.questions.SensorStatus;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.state.State;
import io.sensorline.fleet.watch.WatchFile;
import io.sensorline.service.sqlite.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredFleetTest {
    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void itKnowsItsSensorsAndWhichIsRetired(Stored stored, @TempDir Path dir) throws IOException {
        stored.copy("metadata-stream", dir);
        FleetSettings settings = SettingsFile.parse("", Map.of()).fleet();
        Fleet fleet = new Fleet(settings, Long.MAX_VALUE);

        try (Database database = Schema.open(dir.resolve("fleet.db"));
                WatchFile watch = new WatchFile(dir.resolve("watch.db"))) {
            FleetStore store = new FleetStore(database, fleet, settings.keep(), () -> 0, new SimpleMeterRegistry());
            Present present = new Present(fleet, new Judge(fleet, watch.retired(), settings, Duration.ZERO));

            assertThat(store.bookmark().next().get(0)).isPositive();
            assertThat(present.gateways().getFirst().deviceType()).isEqualTo("Pi 3");
            SensorStatus sensor = present.sensor("A87").orElseThrow();
            assertThat(sensor.gateway()).isEqualTo("rpi1");
            assertThat(sensor.readings()).isEqualTo(2);
            assertThat(sensor.lastTime()).isEqualTo("2017-05-07T17:19:30Z");
            assertThat(present.sensor("A62").orElseThrow().state()).isEqualTo(State.RETIRED);
        }
    }
}

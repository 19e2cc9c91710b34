package io.sensorline.gateway;

import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.core.batch.Device;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.FilePattern;
import io.sensorline.core.settings.GatewaySettings;
import io.sensorline.core.settings.Inputs;
import io.sensorline.core.settings.Settings;
import io.sensorline.gateway.clock.BrokerTime;
import io.sensorline.gateway.clock.GatewayClock;
import io.sensorline.gateway.clock.Kernel;
import io.sensorline.gateway.clock.Timekeeper;
import io.sensorline.gateway.clock.Witnesses;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.gateway.tail.Follower;
import io.sensorline.service.Machine;
import io.sensorline.service.StateFolder;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.eclipse.microprofile.config.Config;

/** Makes the parts that are plain Java. */
@Singleton
final class Parts {
    private final Settings settings;

    Parts(Settings settings) {
        this.settings = settings;
    }

    @Produces
    @Singleton
    Device device(Config config) {
        GatewaySettings gateway = settings.gateway();
        return new Device(
                gateway.name().orElseGet(Machine::name),
                gateway.deviceType().orElseGet(Machine::model),
                gateway.firmware()
                        .orElse("sensorline-" + config.getValue("quarkus.application.version", String.class)));
    }

    @Produces
    @Singleton
    Spool spool(StateFolder folder) throws IOException {
        Path file = folder.resolve("spool.db");
        return new Spool(Spool.open(file), settings.gateway().spoolSize(), file.toFile()::getUsableSpace);
    }

    void close(@Disposes Spool spool) {
        spool.close();
    }

    @Produces
    @Singleton
    BrokerTime brokerTime() {
        return new BrokerTime(settings.partitions());
    }

    @Produces
    @Singleton
    GatewayClock clock(Spool spool, BrokerTime brokers) {
        String boot = Kernel.bootId();
        InstantSource system = InstantSource.system();
        Witnesses witnesses = new Witnesses(settings.gateway().clock(), new Kernel(), brokers, system);
        return new GatewayClock(boot, system, Machine::monotonicMillis, witnesses, Timekeeper.began(spool, boot));
    }

    @Produces
    @Singleton
    Intake intake(Spool spool, GatewayClock clock, MeterRegistry meters) {
        return new Intake(
                new Rules(settings.rules()),
                new Inputs(settings.gateway().inputs()),
                spool,
                settings.zone(),
                clock::now,
                meters);
    }

    @Produces
    @Singleton
    Follower follower(Spool spool, Intake intake) {
        // Short, since a line that is cut from the file meanwhile is never read.
        return new Follower(followed(settings), spool, intake, Duration.ofMillis(25), Machine::monotonicMillis);
    }

    static List<FilePattern> followed(Settings settings) {
        return settings.gateway().files().stream()
                .map(file -> new FilePattern(settings.dir(), file))
                .toList();
    }
}

package io.sensorline.gateway.clock;

import io.sensorline.core.settings.ClockSettings;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** Asks whatever the settings allow to vouch for the time, cheapest first. */
public final class Witnesses implements GatewayClock.Witness {
    /** What the machine says of its own clock. */
    public interface Hardware {
        /** Whether it is a kind of machine that always keeps its time through a power cut. */
        boolean isPc();

        /** The time on its battery clock, if it has one. */
        Optional<Instant> batteryTime();

        /** Whether a time service has set the clock lately. */
        boolean isSynchronized();
    }

    /** A battery clock shows whole seconds, and drifts from the system's. */
    private static final Duration BATTERY_SLACK = Duration.ofSeconds(5);

    private final ClockSettings settings;
    private final Hardware hardware;
    private final BrokerTime brokers;
    private final InstantSource system;

    public Witnesses(ClockSettings settings, Hardware hardware, BrokerTime brokers, InstantSource system) {
        this.settings = settings;
        this.hardware = hardware;
        this.brokers = brokers;
        this.system = system;
    }

    @Override
    public OptionalLong bootBegan(LongSupplier bySystem) {
        ClockSettings.Trust trust = settings.trust();
        boolean auto = trust == ClockSettings.Trust.AUTO;
        if (trust == ClockSettings.Trust.ALWAYS
                || (auto && hardware.isPc())
                || Files.exists(settings.sureIfExists())
                || hardware.isSynchronized()
                || (auto && batteryAgrees())) {
            return OptionalLong.of(bySystem.getAsLong());
        }
        // Never unasked: brokers on the same power strip wake up with the same wrong time, and agree on it.
        return trust == ClockSettings.Trust.BROKERS ? brokers.bootBegan() : OptionalLong.empty();
    }

    /** Having one is not enough: a Pi 5's has no battery unless one is added, and then starts from 1970. */
    private boolean batteryAgrees() {
        return hardware.batteryTime()
                .filter(time -> Duration.between(time, system.instant()).abs().compareTo(BATTERY_SLACK) <= 0)
                .isPresent();
    }
}

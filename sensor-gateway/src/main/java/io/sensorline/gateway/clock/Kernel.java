package io.sensorline.gateway.clock;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import io.sensorline.service.Machine;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What Linux says of its clock. A container is told the same, and needs no right for it. */
public final class Kernel implements Witnesses.Hardware {
    private static final Logger LOG = LoggerFactory.getLogger(Kernel.class);
    /** More than a {@code struct timex} takes on any machine. */
    private static final int TIMEX_BYTES = 512;
    /** The greatest error that the kernel admits, which it has at boot, after a step by hand, and when long unattended. */
    private static final long UNKNOWN_MICROS = 16_000_000;

    private boolean askable = true;

    /** Where there is none, each run is a boot of its own. */
    public static String bootId() {
        return Machine.read("/proc/sys/kernel/random/boot_id")
                .orElseGet(() -> UUID.randomUUID().toString());
    }

    @Override
    public boolean isPc() {
        return !System.getProperty("os.name").equals("Linux")
                || System.getProperty("os.arch").matches("amd64|x86_64|x86|i[3-6]86");
    }

    @Override
    public Optional<Instant> batteryTime() {
        return Machine.read("/sys/class/rtc/rtc0/since_epoch").map(text -> Instant.ofEpochSecond(Long.parseLong(text)));
    }

    /** As timedatectl judges it, so it holds for timesyncd, chrony and ntpd alike. */
    @Override
    public boolean isSynchronized() {
        try {
            return askable && errorMicros() < UNKNOWN_MICROS;
        } catch (LinkageError | IOException e) {
            LOG.warn("the kernel cannot be asked whether its clock is synchronized: {}", e.toString());
            askable = false;
            return false;
        }
    }

    static long errorMicros() throws IOException {
        // All zero, so that it asks and sets nothing.
        Memory timex = new Memory(TIMEX_BYTES);
        timex.clear();
        if (Function.getFunction("c", "adjtimex").invokeInt(new Object[] {timex}) < 0) {
            throw new IOException("adjtimex is refused");
        }
        // The fourth field, maxerror. Each takes the room of a long.
        return timex.getNativeLong(3L * NativeLong.SIZE).longValue();
    }
}

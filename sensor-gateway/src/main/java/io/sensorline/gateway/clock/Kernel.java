package io.sensorline.gateway.clock;

import static java.util.Objects.requireNonNull;

import io.sensorline.service.Machine;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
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
        } catch (Throwable e) {
            LOG.warn("the kernel cannot be asked whether its clock is synchronized: {}", e.toString());
            askable = false;
            return false;
        }
    }

    @SuppressWarnings("restricted")
    static long errorMicros() throws Throwable {
        Linker linker = Linker.nativeLinker();
        MethodHandle adjtimex = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("adjtimex"),
                FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.ADDRESS));
        try (Arena arena = Arena.ofConfined()) {
            // All zero, so that it asks and sets nothing.
            MemorySegment timex = arena.allocate(TIMEX_BYTES, Long.BYTES);
            if ((int) adjtimex.invokeExact(timex) < 0) {
                throw new IOException("adjtimex is refused");
            }
            // The fourth field, maxerror. Each takes the room of a C long.
            MemoryLayout field = requireNonNull(linker.canonicalLayouts().get("long"));
            return (long) field.varHandle().get(timex, 3 * field.byteSize());
        }
    }
}

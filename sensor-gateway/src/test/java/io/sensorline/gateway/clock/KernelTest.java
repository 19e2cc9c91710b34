package io.sensorline.gateway.clock;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class KernelTest {
    @Test
    void theKernelSaysHowFarOffItsClockMayBe() throws Throwable {
        assertThat(Kernel.errorMicros()).isBetween(0L, 16_000_000L);
    }

    @Test
    void everyRunOfABootHasTheSameId() {
        assertThat(Kernel.bootId()).isEqualTo(Kernel.bootId());
    }
}

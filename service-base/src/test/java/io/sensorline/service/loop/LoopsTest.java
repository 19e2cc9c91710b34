package io.sensorline.service.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.health.HealthCheckResponse.Status;
import org.junit.jupiter.api.Test;

class LoopsTest {
    private final Loops loops = new Loops(new SimpleMeterRegistry());
    private final AtomicReference<RuntimeException> failure = new AtomicReference<>();
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final Worker worker = new Worker() {
        @Override
        public int step() {
            RuntimeException now = failure.get();
            if (now != null) {
                throw now;
            }
            return 0;
        }

        @Override
        public void stop() {
            stopped.set(true);
        }
    };

    @Test
    void aLoopThatIsHeldUpIsLiveAndNotReadyUntilItRecovers() throws InterruptedException {
        failure.set(new Holdup("the disk is full"));
        loops.start("sink", worker);

        await().until(() -> loops.problems().equals(List.of("sink: the disk is full")));
        assertThat(loops.liveness().call().getStatus()).isEqualTo(Status.UP);
        assertThat(loops.readiness().call().getStatus()).isEqualTo(Status.DOWN);

        failure.set(null);
        await().until(() -> loops.readiness().call().getStatus() == Status.UP);
        loops.stop(new ShutdownEvent());
        assertThat(stopped).isTrue();
    }

    @Test
    void aLoopAsideLeavesTheServiceReadyButNotOnceItIsDead() {
        failure.set(new Holdup("no brokers"));
        loops.startAside("lane", worker);
        await().until(() -> !loops.problems().isEmpty());
        assertThat(loops.readiness().call().getStatus()).isEqualTo(Status.UP);

        failure.set(new LoopEnded("its channel has failed", new IOException()));

        await().until(() -> loops.liveness().call().getStatus() == Status.DOWN);
    }
}

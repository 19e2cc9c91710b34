package io.sensorline.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.sensorline.core.formats.Options;
import jakarta.ws.rs.WebApplicationException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private static final int LARGE = 100_000;

    private final Bodies bodies = new Bodies();

    @Test
    void aCrowdOfLargeBodiesLeavesThreadsForSmallOnes() throws Exception {
        CompletableFuture<Integer> go = new CompletableFuture<>();
        List<FutureTask<Integer>> crowd = new ArrayList<>();
        try {
            for (int i = 0; i < 18; i++) {
                FutureTask<Integer> request = new FutureTask<>(() -> read(LARGE, LARGE, _ -> go.join()));
                Thread thread = new Thread(request);
                crowd.add(request);
                thread.start();
                Thread.State parked = i < 2 ? Thread.State.WAITING : Thread.State.TIMED_WAITING;
                await().pollInterval(Duration.ofMillis(1)).until(() -> thread.getState() == parked);
            }

            assertThat(read(50, 50, bytes -> bytes.length)).isEqualTo(50);
            assertRefused(503, LARGE, LARGE);
        } finally {
            go.complete(1);
        }
        for (FutureTask<Integer> request : crowd) {
            assertThat(request.get()).isEqualTo(1);
        }
    }

    @Test
    void aBodyThatIsCutShortIsRefused() {
        assertRefused(400, LARGE, LARGE - 1);
    }

    private void assertRefused(int status, long announced, int sent) {
        assertThatThrownBy(() -> read(announced, sent, bytes -> bytes.length))
                .isInstanceOfSatisfying(
                        WebApplicationException.class,
                        refusal -> assertThat(refusal.getResponse().getStatus()).isEqualTo(status));
    }

    private int read(long announced, int sent, Function<byte[], Integer> use) throws IOException, InterruptedException {
        Submission submission = new Submission();
        submission.length = announced;
        return bodies.read(submission, Options.NONE, new ByteArrayInputStream(new byte[sent]), use);
    }
}

package io.sensorline.router.resends;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SeenTest {
    @Test
    void anyOrderOfSendsAndResendsLetsEachBatchThroughOnceAndEndsAsOneRange() {
        for (long seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            List<long[]> arrivals = new ArrayList<>();
            long previous = 0;
            for (int batch = 0; batch < 20; batch++) {
                long sequence = previous + 1 + random.nextInt(4);
                arrivals.addAll(Collections.nCopies(1 + random.nextInt(3), new long[] {previous, sequence}));
                previous = sequence;
            }
            Collections.shuffle(arrivals, random);

            Seen seen = new Seen();
            Set<Long> had = new HashSet<>();
            for (long[] batch : arrivals) {
                assertThat(seen.add(batch[0], batch[1])).as("seed %d", seed).isEqualTo(had.add(batch[1]));
                seen = Seen.read(seen.write());
            }
            assertThat(new String(seen.write(), UTF_8)).isEqualTo("{\"version\":1,\"ranges\":[[0," + previous + "]]}");
        }
    }
}

package io.sensorline.gateway.tail;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Lane;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChattyLoggerTest extends Following {
    @BeforeEach
    void startWithOneLine() throws IOException {
        gather = Duration.ofMillis(25);
        append(log, lines(1, 1));
        start();
        append(log, lines(2, 2));
        follow();
    }

    @Test
    void ordinaryLinesThatComeOneByOneShareACommit() throws IOException {
        append(log, lines(3, 3));
        follow();
        assertThat(shipped()).isEqualTo(lines(1, 1));
        assertThat(follower.idleMillis()).isEqualTo(25);

        followAfter(25);
        assertThat(shipped()).isEqualTo(lines(1, 3));
        assertThat(follower.idleMillis()).isGreaterThan(25);
    }

    @Test
    void anUrgentLineWaitsForNothing() throws IOException {
        append(log, "sensor A; 07/05/2017 19:18; Humo; 1\n");
        follow();

        assertThat(spool.usage(Lane.EXPRESS).lines()).isOne();
        assertThat(shipped()).isEqualTo(lines(1, 2));
    }

    @Test
    void linesThatWaitAreReadAfterARotation() throws IOException {
        Files.move(log, sibling(".1"));
        append(log, lines(3, 3));
        follow();

        assertThat(shipped()).isEqualTo(lines(1, 3));
    }
}

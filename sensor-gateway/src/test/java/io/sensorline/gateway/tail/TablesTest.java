package io.sensorline.gateway.tail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.formats.Rows;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeWriter;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.SpoolFull;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Files whose rows cannot be read without what came before them. */
class TablesTest extends Following {
    private static final String HEADER = "time;sensor;T;H\n";

    @Test
    void aHeaderIsRememberedAcrossRestartsAndRotation() throws IOException {
        append(log, HEADER);
        start();
        append(log, "13/05/2017 19:18;A;1,5;2\n");
        follow();
        restart();
        append(log, "01/06/2017 19:18;A;3;4\n");
        follow();
        stop();
        Files.move(log, sibling(".1"));
        append(log, "02/06/2017 19:18;A;5;6\n");
        start();

        assertThat(readings())
                .containsExactly("05-13 T=1.5", "05-13 H=2", "06-01 T=3", "06-01 H=4", "06-02 T=5", "06-02 H=6");
    }

    @Test
    void aNewFilesOwnHeaderWins() throws IOException {
        append(log, HEADER + "2017-05-13 19:18;A;1;2\n");
        start();
        Files.move(log, sibling(".1"));
        append(log, "Started again\nsensor,H,time\nA,3,2017-05-14 19:18\n");
        follow();

        assertThat(readings()).containsExactly("05-13 T=1", "05-13 H=2", "05-14 H=3");
    }

    @Test
    void anObjectOfSeveralLinesIsReadOnceItIsWhole() throws IOException {
        append(log, "{\n  \"sensor\": \"A\",\n  \"T\": 1,\n");
        start();
        assertThat(follower.left().unreadBytes()).isZero();

        append(log, "  \"time\": \"2017-05-13 19:18\"\n}\n");
        follow();

        assertThat(readings()).containsExactly("05-13 T=1");
    }

    @Test
    void aRowWithNoTimeTakesItsArrivalOnlyIfItDidNotWait() throws IOException {
        append(log, "air,sensor=A T=1\n");
        start();
        append(log, "air,sensor=A T=2\n");
        follow();
        freeBytes = 0;
        append(log, "air,sensor=A T=3\n");
        assertThatThrownBy(this::follow).isInstanceOf(SpoolFull.class);
        freeBytes = Long.MAX_VALUE;
        follow();

        assertThat(pieces.stream().filter(piece -> piece.context().stamped()).map(Spooled::text))
                .containsExactly("air,sensor=A T=2\n");
        assertThat(shipped()).contains("T=1", "T=3");
    }

    /** What a router makes of each piece alone. */
    private List<String> readings() {
        List<String> readings = new ArrayList<>();
        for (Piece piece : pieces) {
            Rows.read(Spooled.text(piece).getBytes(UTF_8), piece.context(), RepeatedHour.settledAs(null), row -> {
                assertThat(row.cause()).isNull();
                row.readings()
                        .forEach(reading -> readings.add(TimeWriter.iso(reading.time())
                                        .substring(5, 10) + " " + reading.metric() + "=" + reading.value()));
            });
        }
        return readings;
    }
}

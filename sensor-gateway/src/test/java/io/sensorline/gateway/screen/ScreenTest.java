package io.sensorline.gateway.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.time.LineOrder;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private static final Instant NOW = Instant.parse("2020-01-01T00:00:00Z");
    private static final Context CONTEXT = Context.lines("http", ZoneId.of("Europe/Madrid"));

    private final Screen screen = new Screen(
            new Rules(SettingsFile.parse("sensorline: { rules: { hot: { metric: T, above: 45 } } }", Map.of())
                    .rules()));

    @Test
    void anUrgentLineIsCutOutUnlessItIsImported() {
        byte[] input = (line("12:00", 20) + line("12:01", 50) + "\r\nnonsense\n" + line("12:02", 21)).getBytes(UTF_8);

        Screened live = screen.screen(input, CONTEXT, NOW, new LineOrder(NOW, true, ""));
        Screened imported = screen.pass(input, CONTEXT, NOW, new LineOrder(NOW, false, ""));

        assertThat(live.pieces()).extracting(Piece::lane).containsExactly(Lane.EXPRESS, Lane.ORDINARY);
        assertThat(live.pieces())
                .extracting(Spooled::text)
                .containsExactly(line("12:01", 50), line("12:00", 20) + "nonsense\n" + line("12:02", 21));
        assertThat(live.receipt().readings()).isEqualTo(3);
        assertThat(live.receipt().rejects()).extracting(Receipt.Reject::line).containsExactly(4);
        assertThat(imported.pieces()).extracting(Piece::lane).containsExactly(Lane.ORDINARY);
    }

    @Test
    void cuttingLinesOutDoesNotChangeWhichHourTheyBelongTo() {
        String night = line("02:05", 1)
                + line("01:50", 1)
                + line("02:10", 50)
                + line("02:50", 1)
                + line("02:05", 1)
                + line("02:20", 50);

        List<Piece> pieces = screen.screen(night.getBytes(UTF_8), CONTEXT, NOW, new LineOrder(NOW, false, ""))
                .pieces();

        assertThat(pieces)
                .extracting(piece -> piece.context().fold() + " " + Spooled.text(piece))
                .containsExactly(
                        "EARLIER " + line("02:10", 50),
                        "LATER " + line("02:20", 50),
                        "null " + line("02:05", 1) + line("01:50", 1),
                        "EARLIER " + line("02:50", 1),
                        "LATER " + line("02:05", 1));
    }

    @Test
    void noPieceIsLargerThanABatch() {
        byte[] input = (line("12:00", 1).repeat(60_000) + "x\n".repeat(50_000) + "y".repeat(2_000_000)).getBytes(UTF_8);

        List<Piece> pieces =
                screen.pass(input, CONTEXT, NOW, new LineOrder(NOW, false, "")).pieces();

        assertThat(pieces).allMatch(piece -> piece.size() <= Envelope.MAX_BYTES && piece.lines() <= Envelope.MAX_LINES);
        assertThat(pieces.stream().mapToInt(Piece::size).sum()).isEqualTo(input.length);
    }

    private static String line(String time, int value) {
        return "sensor A; 29/10/2017 " + time + "; T; " + value + "\n";
    }
}

package io.sensorline.gateway.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Envelope;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.records.Json;
import io.sensorline.core.rules.Rules;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeWriter;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.spool.Piece;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenTest {
    private static final Instant NOW = Instant.parse("2020-01-01T00:00:00Z");
    private static final Options MADRID = Options.NONE.with(Options.SITE_ZONE, "Europe/Madrid");

    private final Screen screen = new Screen(
            new Rules(SettingsFile.parse("sensorline: { rules: { hot: { metric: T, above: 45 } } }", Map.of())
                    .rules()));

    @Test
    void aPieceKnowsTheMostRecordsThatItMayCause() {
        String together = line("12:00", 20) + line("12:00", 21).replace("T;", "H;");
        String rest = line("12:01", 20) + line("12:01", 20).replace("A;", "B;") + "nonsense\n" + line("12:01", 50);

        Screened screened = screen((together + rest).getBytes(UTF_8), Intake.Pace.IMPORT);

        assertThat(screened.pieces()).extracting(Piece::lines).containsExactly(6);
        assertThat(screened.pieces()).extracting(Piece::records).containsExactly(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb\nc\n", "a\nb\nc", "a\r\nb\r\nc\r\n", "\na\nb\n\nc\n", "a\nb\rc\n"})
    void everyLineOfAPieceEndsInOneLineFeed(String input) {
        assertThat(screen(input.getBytes(UTF_8), Intake.Pace.LIVE).pieces())
                .extracting(Spooled::text)
                .containsExactly("a\nb\nc\n");
    }

    @Test
    void anUrgentLineIsCutOutUnlessItIsImported() {
        byte[] input = (line("12:00", 20) + line("12:01", 50) + "\r\nnonsense\n" + line("12:02", 21)).getBytes(UTF_8);

        Screened live = screen(input, Intake.Pace.LIVE);
        Screened imported = screen(input, Intake.Pace.IMPORT);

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

        List<Piece> pieces = screen(night.getBytes(UTF_8), Intake.Pace.BACKLOG).pieces();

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

        List<Piece> pieces = screen(input, Intake.Pace.IMPORT).pieces();

        assertThat(pieces).allMatch(piece -> piece.size() <= Envelope.MAX_BYTES && piece.lines() <= Envelope.MAX_LINES);
        assertThat(pieces.stream().mapToInt(Piece::size).sum()).isEqualTo(input.length);
    }

    @Test
    void anUrgentRowTakesItsHeaderAlong() {
        String table = "Greenhouse\ntime;sensor;T;H\n2019-05-07 12:00;A;20,5;40\n2019-05-07 12:01;A;50;\n";

        Screened screened = screen(table.getBytes(UTF_8), Intake.Pace.LIVE);

        assertThat(screened.pieces()).extracting(Piece::lane).containsExactly(Lane.EXPRESS, Lane.ORDINARY);
        assertThat(screened.pieces())
                .extracting(ScreenTest::routed)
                .containsExactly("10:01:00Z T=50", "10:00:00Z T=20.5, 10:00:00Z H=40");
        assertThat(screened.pieces()).allMatch(piece -> Envelope.versionFor(piece.context(), 1) == 2);
        assertThat(screened.receipt().missing()).isEqualTo(1);
    }

    @Test
    void plainLinesNeedNoNewRouter() {
        Piece piece = screen(line("12:00", 20).getBytes(UTF_8), Intake.Pace.LIVE)
                .pieces()
                .getFirst();

        assertThat(piece.context()).isEqualTo(Context.lines("http", ZoneId.of("Europe/Madrid")));
        assertThat(Envelope.versionFor(piece.context(), 1)).isEqualTo(1);
    }

    @Test
    void onlyRowsWithoutATimeTakeTheArrivalAndOnlyIfTheyAreLive() {
        byte[] points = "air,sensor=A T=1\nair,sensor=A T=2 1500000000\n".getBytes(UTF_8);

        List<Piece> pieces = screen(points, Intake.Pace.LIVE).pieces();

        assertThat(pieces).extracting(ScreenTest::routed).containsExactly("00:00:00Z T=1", "02:40:00Z T=2");
        assertThat(pieces).extracting(piece -> piece.context().stamped()).containsExactly(true, false);
        assertThat(screen(points, Intake.Pace.BACKLOG).receipt().rejected()).isEqualTo(1);
    }

    @Test
    void rulesSeeAMetricOnceItIsRenamedAndConverted() {
        Options options = MADRID.with(Options.RENAME, "temp_f=T:F-to-C");
        byte[] points = "air,sensor=A temp_f=77\nair,sensor=A temp_f=122\n".getBytes(UTF_8);

        List<Piece> pieces = screen.screen(points, new Screen.Origin("http", false, Intake.Pace.LIVE, NOW), options, "")
                .pieces();

        assertThat(pieces)
                .extracting(piece -> piece.lane() + " " + routed(piece))
                .containsExactly("EXPRESS 00:00:00Z T=50", "ORDINARY 00:00:00Z T=25");
    }

    @Test
    void aWideTableIsCutByItsReadings() {
        byte[] table = ("time,sensor,a,b,c,d\n" + "2019-05-07 12:00,A,1,2,3,4\n".repeat(6000)).getBytes(UTF_8);

        assertThat(screen(table, Intake.Pace.IMPORT).pieces())
                .extracting(Piece::lines)
                .containsExactly(20_000, 4000);
    }

    private Screened screen(byte[] input, Intake.Pace pace) {
        return screen.screen(input, new Screen.Origin("http", false, pace, NOW), MADRID, "");
    }

    /** What a router makes of the piece alone. */
    private static String routed(Piece piece) {
        StringJoiner readings = new StringJoiner(", ");
        Rows.read(
                Spooled.text(piece).getBytes(UTF_8),
                Json.readOwn(Json.text(piece.context()), Context.class),
                RepeatedHour.settledAs(null),
                row -> row.readings()
                        .forEach(reading -> readings.add(TimeWriter.iso(reading.time())
                                        .substring(11) + " " + reading.metric() + "=" + reading.value())));
        return readings.toString();
    }

    private static String line(String time, int value) {
        return "sensor A; 29/10/2017 " + time + "; T; " + value + "\n";
    }
}

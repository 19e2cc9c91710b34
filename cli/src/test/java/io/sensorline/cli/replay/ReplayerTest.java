package io.sensorline.cli.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.cli.send.MemoryLedger;
import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Timing;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.records.RejectedRecord;
import io.sensorline.core.time.RepeatedHour;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReplayerTest {
    private static final Options SHED = Options.of(Map.of(Options.SENSOR, "shed", Options.ZONE, "UTC"));
    private static final Context LINES = Context.lines("http", ZoneOffset.UTC);
    private static final String LINE = "sensor A; 07/05/2017 19:18; t; 25";

    private final MemoryLedger gateway = new MemoryLedger();

    @Test
    void eachCorrectionAddsItsReadingsOnce() {
        List<RejectedRecord> rejects = rejectsOf(
                "sensor A; 07/05/2017 19:18; Presión; 1\nsensor A; 07/05/2017 19:18; Presión; 1\n" + LINE
                        + "\nsensor A; 05/13/2017 12:00; t; 2\nensor A; 07/05/2017 19:18; t; 3\n",
                SHED.without(Options.SENSOR));

        assertThat(replay(rejects, Map.of(), false)).contains("0 readings from 0 rejects; 4 still rejected");
        assertThat(replay(rejects, Map.of(Options.ENCODING, "latin1"), true)).contains("2 readings from 2 rejects");
        assertThat(gateway.readings).isEmpty();
        replay(rejects, Map.of(Options.ENCODING, "latin1"), false);
        replay(rejects, Map.of(Options.ENCODING, "latin1", Options.DATE_ORDER, "mdy"), false);

        assertThat(replay(rejects, Map.of(Options.DATE_ORDER, "mdy"), false))
                .contains("0 readings from 0 rejects; 1 still rejected, 3 replayed before");
        assertThat(gateway.readings)
                .containsExactly(
                        "A 2017-05-07T19:18:00Z Presión 1",
                        "A 2017-05-07T19:18:00Z Presión 1",
                        "A 2017-05-13T12:00:00Z t 2");
    }

    @Test
    void aPartlyGoodRowGivesEachOfItsOtherValuesOnce() {
        List<RejectedRecord> rejects =
                rejectsOf("time;a;b;c\n2026-01-01 10:00;1;2;3\n2026-01-01 10:05;4;5.000.000;ERR\n", SHED);

        replay(rejects, Map.of(Options.DECIMAL, "comma", Options.COLUMNS, "a\nb"), false);
        assertThat(replay(rejects, Map.of(Options.DECIMAL, "comma"), false)).contains("0 readings", "1 still rejected");
        replay(rejects, Map.of(Options.DECIMAL, "comma", Options.MISSING, "ERR"), false);

        assertThat(replay(rejects, Map.of(), false)).contains("0 still rejected, 1 replayed before");
        assertThat(gateway.values()).containsExactly("5000000");
    }

    @Test
    void thePartsOfALongRejectAreReadAsOne() {
        String batch = LINE + "\n" + LINE + "6\n";
        int middle = LINE.length() - 1;

        replay(
                List.of(reject(batch.substring(0, middle), 0, LINES), reject(batch.substring(middle), middle, LINES)),
                Map.of(),
                false);

        assertThat(gateway.values()).containsExactly("25", "256");
    }

    @Test
    void halfLinesAndUnknownTimesAreLeftAlone() {
        RejectedRecord half = reject(LINE, 0, LINES.with(null, Context.Fragment.UNFINISHED));
        RejectedRecord lost = reject(LINE, 40, LINES.withTiming(new Timing(Timing.State.LOST, "b1", null)));

        assertThat(replay(List.of(half, lost), Map.of(), false)).contains("parts of lines", "--boot b1 --shift");
        assertThat(gateway.readings).isEmpty();

        Replayer shifting =
                new Replayer(List.of(gateway), new Replayer.Corrections(Options.NONE, Duration.ofSeconds(3605)), false);
        shifting.add(lost);
        shifting.finish();
        assertThat(gateway.readings).containsExactly("A 2017-05-07T20:18:05Z t 25");
    }

    private String replay(List<RejectedRecord> rejects, Map<String, String> options, boolean dryRun) {
        Replayer replayer = new Replayer(List.of(gateway), new Replayer.Corrections(Options.of(options), null), dryRun);
        rejects.forEach(replayer::add);
        return String.join("\n", replayer.finish().lines());
    }

    /** As a router writes them, of text that was saved in Latin-1. */
    private static List<RejectedRecord> rejectsOf(String text, Options options) {
        List<RejectedRecord> rejects = new ArrayList<>();
        Rows.learn(text.getBytes(ISO_8859_1), options, null, RepeatedHour.settledAs(null), row -> {
            Cause cause = row.cause();
            if (cause != null) {
                Options rest = cause.columns().isEmpty()
                        ? row.options()
                        : row.options().with(Options.COLUMNS, String.join("\n", cause.columns()));
                rejects.add(reject(text.substring(row.start(), row.end()), row.start(), rest.context("http", false)));
            }
        });
        return rejects;
    }

    private static RejectedRecord reject(String text, int offset, Context context) {
        String base64 = Base64.getEncoder().encodeToString(text.getBytes(ISO_8859_1));
        return new RejectedRecord(
                1,
                "pi",
                "http",
                "run-1",
                offset,
                text.length(),
                false,
                Instant.EPOCH,
                Cause.Field.LINE,
                "",
                "",
                base64,
                context);
    }
}

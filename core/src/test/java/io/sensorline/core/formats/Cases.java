package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.batch.Context;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.records.Json;
import io.sensorline.core.time.RepeatedHour;
import io.sensorline.core.time.TimeWriter;
import java.time.Instant;
import java.util.Arrays;

/** Reads input as a gateway and then a router do, and writes what came of it as text. */
final class Cases {
    static final Options MADRID = Options.NONE.with(Options.SITE_ZONE, "Europe/Madrid");

    private Cases() {}

    /** Fails if a router, with a row and its context alone, would make anything else of it. */
    static String read(byte[] input, Options options, Instant now) {
        StringBuilder text = new StringBuilder();
        Rows.learn(input, MADRID.with(options), now, RepeatedHour.settledAs(null), row -> {
            byte[] alone = Arrays.copyOfRange(input, row.start(), row.end() + 1);
            alone[alone.length - 1] = '\n';
            Context context = Json.readOwn(Json.text(row.options().context("test", false)), Context.class);
            StringBuilder routed = new StringBuilder();
            Rows.read(alone, context, RepeatedHour.settledAs(null), again -> routed.append(show(again)));
            if (!row.readings().isEmpty() || row.missing() > 0) {
                assertThat(routed).hasToString(show(row));
            } else {
                // Where a broken row ends, and so its cause, may depend on what follows it.
                assertThat(routed.toString().lines()).isNotEmpty().allMatch(line -> line.startsWith("rejected"));
            }
            text.append(show(row));
        });
        return text.toString();
    }

    static String read(String input, String... keysAndValues) {
        return read(input.getBytes(UTF_8), options(keysAndValues), null);
    }

    static Options options(String... keysAndValues) {
        Options options = Options.NONE;
        for (int i = 0; i < keysAndValues.length; i += 2) {
            options = options.with(keysAndValues[i], keysAndValues[i + 1]);
        }
        return options;
    }

    static String show(Row row) {
        StringBuilder text = new StringBuilder();
        row.readings().forEach(reading -> text.append(show(reading)).append('\n'));
        if (row.missing() > 0) {
            text.append("missing ").append(row.missing()).append('\n');
        }
        if (row.cause() != null) {
            text.append("rejected ").append(row.cause().text()).append('\n');
        }
        return text.toString();
    }

    static String show(Reading reading) {
        return String.join(" | ", reading.sensor(), TimeWriter.iso(reading.time()), reading.metric(), reading.value());
    }
}

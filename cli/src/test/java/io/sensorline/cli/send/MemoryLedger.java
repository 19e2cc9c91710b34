package io.sensorline.cli.send;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.formats.Counts;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.intake.Entry;
import io.sensorline.core.intake.Posting;
import io.sensorline.core.time.LineOrder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A gateway that keeps its readings in a list, each as {@code sensor time metric value}. */
public final class MemoryLedger implements Ledger {
    public final List<String> readings = new ArrayList<>();
    /** It commits so many more parts, and the answer to the last of them is lost. */
    public int partsLeft = Integer.MAX_VALUE;

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    @Override
    public List<Entry> entries(String prefix) {
        return entries.values().stream()
                .filter(entry -> entry.key().startsWith(prefix))
                .toList();
    }

    @Override
    public Entry post(Posting posting, byte[] input) {
        Entry before = entries.get(posting.key());
        assertThat(posting.revision()).isEqualTo(before == null ? 1 : before.revision() + 1);
        Counts counts = new Counts();
        LineOrder order = new LineOrder(Instant.now(), false, posting.after());
        Options options = Options.of(posting.options()).with(Options.SITE_ZONE, "Europe/Madrid");
        Options next = Rows.learn(input, options, null, order, row -> {
            counts.add(row, 0);
            row.readings()
                    .forEach(one -> readings.add(
                            one.sensor() + " " + one.time().instant() + " " + one.metric() + " " + one.value()));
        });
        Entry entry = new Entry(posting.key(), posting.revision(), posting.note(), counts.receipt(order.mark(), next));
        entries.put(entry.key(), entry);
        if (--partsLeft == 0) {
            throw new Problem("the gateway does not answer");
        }
        return entry;
    }

    public List<String> values() {
        return readings.stream()
                .map(reading -> reading.substring(reading.lastIndexOf(' ') + 1))
                .toList();
    }
}

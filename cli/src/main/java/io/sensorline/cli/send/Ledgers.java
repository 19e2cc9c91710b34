package io.sensorline.cli.send;

import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Entry;
import io.sensorline.core.intake.Posting;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.records.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One kind of entry in the ledgers of all of an installation's gateways. An entry stays with the gateway that has it. */
public final class Ledgers {
    private record Kept(Ledger ledger, Entry entry) {}

    private final Ledger preferred;
    private final Map<String, Kept> kept = new LinkedHashMap<>();

    /** New entries go to the first. */
    public Ledgers(List<Ledger> gateways, String prefix) {
        preferred = gateways.getFirst();
        for (Ledger ledger : gateways) {
            ledger.entries(prefix).forEach(entry -> kept.put(entry.key(), new Kept(ledger, entry)));
        }
    }

    public List<Entry> entries() {
        return kept.values().stream().map(Kept::entry).toList();
    }

    public Optional<Entry> entry(String key) {
        return Optional.ofNullable(kept.get(key)).map(Kept::entry);
    }

    /** See {@link Posting}. */
    public Receipt post(String key, Object note, String source, String after, Options options, byte[] input) {
        Kept before = kept.get(key);
        Ledger ledger = before == null ? preferred : before.ledger();
        long revision = before == null ? 1 : before.entry().revision() + 1;
        Entry entry = ledger.post(new Posting(key, revision, Json.text(note), source, after, options.map()), input);
        kept.put(key, new Kept(ledger, entry));
        return entry.receipt();
    }
}

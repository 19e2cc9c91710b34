package io.sensorline.cli.send;

import io.sensorline.core.batch.Context;
import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Receipt;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files that an installation's gateways have had, and those that they are about to get. */
public final class Imports {
    /** A file's entry. */
    record Known(String key, Sent sent) {}

    private final Ledgers ledgers;
    private final Map<String, Sent> planned = new LinkedHashMap<>();

    public Imports(List<Ledger> gateways) {
        ledgers = new Ledgers(gateways, Sent.PREFIX);
        ledgers.entries().forEach(entry -> planned.put(entry.key(), Sent.of(entry)));
    }

    /** The longest import that the input starts with, unless it was of another sensor. */
    Optional<Known> startOf(Input input, Options given) throws IOException {
        String sensor = given.given(Options.SENSOR);
        List<Known> candidates = planned.entrySet().stream()
                .map(entry -> new Known(entry.getKey(), entry.getValue()))
                .filter(known -> known.sent().bytes() <= input.size())
                .filter(known ->
                        sensor == null || sensor.equals(known.sent().options().getOrDefault(Options.SENSOR, sensor)))
                .sorted(Comparator.comparingLong(known -> known.sent().bytes()))
                .toList();
        Optional<Known> longest = Optional.empty();
        Checksum checksum = new Checksum();
        try (InputStream in = input.open("checking", 0, input.size())) {
            for (Known known : candidates) {
                checksum.addUpTo(known.sent().bytes(), in);
                if (checksum.value() == known.sent().checksum()) {
                    longest = Optional.of(known);
                }
            }
        }
        return longest;
    }

    public boolean hasAllOf(Input input) throws IOException {
        return startOf(input, Options.NONE)
                .filter(known -> known.sent().bytes() == input.size())
                .isPresent();
    }

    List<Sent> besides(@Nullable String key) {
        return planned.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(key))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Two commands that start on one file together choose the same key, so that only one can store each part. */
    String newKey(Sent note) {
        String key = "%s%x-%x"
                .formatted(
                        Sent.PREFIX,
                        note.checksum(),
                        Objects.hashCode(note.options().get(Options.SENSOR)));
        while (planned.containsKey(key)) {
            key += "+";
        }
        return key;
    }

    /** The files that are planned after it count it as sent. */
    void expect(String key, Sent note) {
        planned.put(key, note);
    }

    /** Sends the part that follows what the key's entry has had or, if not told to follow, one that starts afresh. */
    Receipt post(String key, Sent note, Options options, boolean follows, byte[] part) {
        String after = ledgers.entry(key)
                .filter(_ -> follows)
                .map(entry -> entry.receipt().after())
                .orElse("");
        return ledgers.post(key, note, Context.IMPORT + note.name(), after, options, part);
    }
}

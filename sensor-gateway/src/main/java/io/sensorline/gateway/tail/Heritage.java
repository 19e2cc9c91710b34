package io.sensorline.gateway.tail;

import io.sensorline.core.formats.Options;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.spool.Memo;
import io.sensorline.gateway.spool.Spool;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a file leaves to the next one of its name, since a logger may write its header only once in its life. */
final class Heritage {
    private static final String PREFIX = "found:";

    private record Found(Map<String, String> options) {}

    private final Spool spool;

    Heritage(Spool spool) {
        this.spool = spool;
    }

    /** Its memos are kept among the cursors. */
    static boolean isKey(String key) {
        return key.startsWith(PREFIX);
    }

    Map<String, String> of(Path file) {
        try {
            Optional<String> memo = spool.memo(Memo.Kind.CURSOR, PREFIX + file);
            return memo.isEmpty()
                    ? Map.of()
                    : Options.of(Json.readOwn(memo.get(), Found.class).options())
                            .map();
        } catch (UncheckedIOException | IllegalArgumentException damaged) {
            return Map.of();
        }
    }

    /** The memos to commit. The format is not handed on, since the next file may have another. */
    List<Memo> update(Path file, Map<String, String> before, Map<String, String> after) {
        Map<String, String> left =
                new Options(after).finding(Options.FORMAT, null).map();
        return left.isEmpty() || after.equals(before)
                ? List.of()
                : List.of(new Memo(Memo.Kind.CURSOR, PREFIX + file, Json.text(new Found(left))));
    }
}

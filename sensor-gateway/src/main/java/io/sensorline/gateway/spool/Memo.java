package io.sensorline.gateway.spool;

import java.util.Locale;

/** What a source must remember about input, committed with that input so that a crash cannot part the two. */
public record Memo(Kind kind, String key, String value) {
    /** Each kind has a table, and keeps its newest so many. */
    public enum Kind {
        /** How far a followed file has been read. */
        CURSOR(Integer.MAX_VALUE),
        /** The answer to a request that had an idempotency key. */
        REQUEST(100_000);

        final int kept;

        Kind(int kept) {
            this.kept = kept;
        }

        String table() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}

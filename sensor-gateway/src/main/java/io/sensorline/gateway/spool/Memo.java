package io.sensorline.gateway.spool;

/** What a source must remember about input, committed with that input so that a crash cannot part the two. */
public record Memo(Kind kind, String key, String value) {
    /** Kinds that share a table are told apart by how their stored keys start. */
    public enum Kind {
        /** How far a followed file has been read. Its key does not start with {@code #}. */
        CURSOR("cursor", ""),
        /** The answer to a request that had an idempotency key. Only the newest are kept. */
        REQUEST("request", ""),
        /** What {@code send} and {@code replay} have sent. */
        LEDGER("cursor", "#ledger:"),
        /** The state of an MQTT session. */
        SESSION("cursor", "#session:"),
        /** When a boot of the machine began, in true time. */
        BOOT("cursor", "#boot:");

        final String table;
        final String prefix;

        Kind(String table, String prefix) {
            this.table = table;
            this.prefix = prefix;
        }

        /** Matches the stored keys of this kind. */
        String glob() {
            return this == CURSOR ? "[^#]*" : prefix + "*";
        }
    }
}

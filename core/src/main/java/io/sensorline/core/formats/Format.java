package io.sensorline.core.formats;

import io.sensorline.core.lines.BadLine;
import java.util.List;

/**
 * A way of writing readings. Gateways, routers and the command all read with it, so it keeps no state, and what it
 * makes of a row depends on that row and the options alone. To add one, name its class in
 * {@code META-INF/services/io.sensorline.core.formats.Format}.
 */
public interface Format {
    /** Reads rows, one at a time and on one thread. */
    interface Parser {
        /** Adds the row's values to it. Any exception rejects that row. */
        void parse(Row row) throws BadLine;
    }

    /** Rows that share their options. What was passed over before the start is a title or a header. */
    record Section(int start, int end, Options options) {}

    /** The value of the option {@code format} that asks for it. Batches store it. */
    String name();

    /** Whether input that starts with these lines, none of them blank, is in this format. */
    boolean recognises(List<String> head, Options options);

    Parser parser(Options options);

    /** Where rows start and end. */
    default Framing framing() {
        return Framing.LINES;
    }

    /**
     * Looks ahead for what the parser will need, such as a header, and notes it with {@link Options#finding}. A batch
     * stores the options and the section's rows, so this runs once, before the spool.
     */
    default Section section(byte[] input, int from, Options options) {
        return new Section(from, input.length, options);
    }
}

package io.sensorline.core.formats;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.formats.csv.CsvFormat;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.DateEvidence;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.LineOrder;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks at a whole file before any of it is sent, which a gateway cannot. */
public final class Survey {
    /** The file would be misread, or not read at all. The message says why, and names the option if one would help. */
    public static final class Unreadable extends Exception {
        Unreadable(String message) {
            super(message, null, false, false);
        }
    }

    /** Gives a file from its start, as {@link Encodings#asUtf8} does, once or twice. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** A row that is rejected for want of one of these casts doubt on the rows that are not. */
    private static final Set<String> FOR_ALL_ROWS = Set.of(Options.ZONE, Options.DECIMAL);

    private final Options given;
    private final DateEvidence dates = new DateEvidence();
    private boolean anyReading;
    private @Nullable Cause wanting;
    private @Nullable Cause doubt;

    private Survey(Options given) {
        this.given = given;
    }

    /** Returns the options to send the file with: those given, and the order of its dates if it needs one. */
    public static Options settle(Opener file, Options given) throws IOException, Unreadable {
        try (InputStream in = file.open()) {
            return new Survey(given).settle(file, in);
        }
    }

    private Options settle(Opener file, InputStream in) throws IOException, Unreadable {
        Options options = given;
        Chunks chunks = new Chunks(in, options);
        boolean lines = false;
        for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
            if (!anyReading && hasUtf16Mark(chunk)) {
                throw new Unreadable("it starts as UTF-16 text does; set the option \"encoding\" to UTF-16");
            }
            lines = Formats.of(chunk, options).equals(Formats.LINES);
            options = Rows.weigh(chunk, options, dates, this::see);
            if (lines && anyReading && dates.dayFirst() != null) {
                return given;
            }
        }
        Options settled = given.get(Options.DATE_ORDER) == null ? withOrder(lines) : given;
        if (!settled.equals(given) && dates.order() != DateOrder.DMY) {
            // Its times were judged with the day first.
            return settle(file, settled);
        }
        Cause cause = anyReading ? doubt : wanting;
        if (cause != null && (!lines || Options.ENCODING.equals(cause.option()))) {
            throw new Unreadable(cause.text());
        }
        return settled;
    }

    private static boolean hasUtf16Mark(byte[] text) {
        return text.length > 1 && (text[0] & text[1] & 0xFE) == 0xFE && text[0] != text[1];
    }

    private void see(Row row) {
        anyReading |= !row.readings().isEmpty();
        Cause cause = row.cause();
        String option = cause == null ? null : cause.option();
        if (option != null) {
            wanting = wanting == null ? cause : wanting;
            if (doubt == null && FOR_ALL_ROWS.contains(option) && given.given(option) == null) {
                doubt = cause;
            }
        }
    }

    /** Lines have the day first, so one slip of the hand must not turn all of a file's dates round. */
    private Options withOrder(boolean lines) throws Unreadable {
        String why = dates.doubt();
        if (lines) {
            why = dates.monthFirst() == null ? null : "it seems to have the month first, as in " + dates.monthFirst();
        }
        if (why != null) {
            throw new Unreadable(why + "; set the option \"date-order\" to dmy, mdy or ymd");
        }
        DateOrder order = dates.order();
        return lines || order == null ? given : given.with(Options.DATE_ORDER, order.word());
    }

    /** Reads the file as a gateway would import it. */
    public static Receipt read(Opener file, Options given, Consumer<Reading> readings) throws IOException {
        Options options = given;
        LineOrder order = new LineOrder(Instant.now(), false, "");
        Counts counts = new Counts();
        int lines = 0;
        try (InputStream in = file.open()) {
            Chunks chunks = new Chunks(in, options);
            for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
                int linesBefore = lines;
                options = Rows.learn(chunk, options, null, order, row -> {
                    counts.add(row, linesBefore);
                    row.readings().forEach(readings);
                });
                lines += LineEnds.count(chunk, 0, chunk.length);
            }
        }
        return counts.receipt(order.mark(), options);
    }

    /** How input is read with these options, a line for each fact. */
    public static List<String> describe(Options options) {
        List<String> facts = new ArrayList<>();
        String format = options.get(Options.FORMAT);
        facts.add("format: " + requireNonNullElse(format, "not recognised"));
        facts.add("encoding: " + options.encoding());
        facts.add("zone of times that name none: " + options.zone());
        if (options.dateOrder() != null) {
            facts.add("date order: " + options.dateOrder().word());
        }
        if (CsvFormat.NAME.equals(format)) {
            facts.addAll(CsvFormat.describe(options));
        }
        return facts;
    }
}

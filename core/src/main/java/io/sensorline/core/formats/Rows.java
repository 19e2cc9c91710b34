package io.sensorline.core.formats;

import io.sensorline.core.batch.Context;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.time.DateEvidence;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.Fold;
import io.sensorline.core.time.RepeatedHour;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads input of any format. Each row that is not blank gives readings, missing values or a reject, whatever its bytes. */
public final class Rows {
    private static final Logger LOG = LoggerFactory.getLogger(Rows.class);
    private static final RepeatedHour ANY_HOUR = RepeatedHour.settledAs(Fold.EARLIER);

    private final byte[] input;
    private final Format format;
    private final Framing framing;
    private final RepeatedHour hour;
    private final @Nullable DateEvidence evidence;
    private final Consumer<Row> listener;
    private boolean anyReading;

    private Rows(
            byte[] input, Format format, RepeatedHour hour, @Nullable DateEvidence evidence, Consumer<Row> listener) {
        this.input = input;
        this.format = format;
        this.framing = format.framing();
        this.hour = hour;
        this.evidence = evidence;
        this.listener = listener;
    }

    /** Reads rows whose options are settled, as a batch's are. */
    public static void read(byte[] input, Context context, RepeatedHour hour, Consumer<Row> listener) {
        Options options = Options.of(context).finding(Options.FORMAT, context.format());
        new Rows(input, Formats.named(context.format()), hour, null, listener).read(0, input.length, options);
    }

    /**
     * Reads new input, working out what the options leave open, and returns the options for its next part.
     *
     * @param now given if the input may have been written just now
     */
    public static Options learn(
            byte[] input, Options options, @Nullable Instant now, RepeatedHour hour, Consumer<Row> listener) {
        Format format = Formats.of(input, options);
        Options known = options;
        if (!format.equals(Formats.LINES) && options.get(Options.DATE_ORDER) == null) {
            DateOrder order = DateOrders.of(input, options.finding(Options.FORMAT, format.name()), now);
            known = order == null ? options : options.finding(Options.DATE_ORDER, order.word());
        }
        return new Rows(input, format, hour, null, listener).learn(known);
    }

    /** Reads new input to see what its dates show. They are taken as day first meanwhile, unless the order is known. */
    static Options weigh(byte[] input, Options options, DateEvidence evidence, Consumer<Row> listener) {
        return new Rows(input, Formats.of(input, options), ANY_HOUR, evidence, listener)
                .learn(options.finding(Options.DATE_ORDER, DateOrder.DMY.word()));
    }

    private Options learn(Options given) {
        Options options = given;
        int at = 0;
        while (at < input.length) {
            Format.Section section;
            try {
                section = format.section(input, at, options);
                Objects.checkFromToIndex(section.start(), section.end(), input.length);
                Objects.checkFromToIndex(at + 1, section.end(), input.length);
            } catch (RuntimeException | StackOverflowError e) {
                LOG.warn(
                        "the format {} failed to look ahead, so its rows are read with what is known",
                        format.name(),
                        e);
                section = new Format.Section(at, input.length, options);
            }
            options = section.options();
            read(section.start(), section.end(), options.finding(Options.FORMAT, format.name()));
            at = section.end();
        }
        // Until it has given a reading, the format may yet turn out to be another.
        return anyReading ? options.finding(Options.FORMAT, format.name()) : options;
    }

    private void read(int from, int to, Options options) {
        Row row = new Row(input, options, new RowTimes(options, hour, evidence));
        Format.Parser parser = parser(options);
        int at = from;
        while (at < to) {
            at = next(row, parser, at, to);
            if (!row.isBlank()) {
                anyReading |= !row.readings().isEmpty();
                listener.accept(row);
            }
        }
    }

    private Format.Parser parser(Options options) {
        try {
            return format.parser(options);
        } catch (RuntimeException e) {
            return _ -> {
                throw e;
            };
        }
    }

    /** Moves to the next row, reads it, and returns where it ends. */
    private int next(Row row, Format.Parser parser, int at, int to) {
        // Should the framing fail, all the rest is one reject.
        row.moveTo(at, to);
        try {
            int start = framing.start(input, at);
            if (start >= to) {
                return to;
            }
            row.moveTo(start, Math.max(start + 1, Math.min(to, framing.end(input, start))));
            if (row.end() - start > framing.longestRow()) {
                throw new BadLine(Cause.Field.LINE, "expected a line of at most " + framing.longestRow() + " bytes");
            }
            parser.parse(row);
            row.finish();
        } catch (BadLine e) {
            row.reject(e.reason());
        } catch (RuntimeException | StackOverflowError e) {
            row.reject(new Cause(
                    Cause.Field.LINE, "the parser of " + format.name() + " failed with " + BadLine.show(e.toString())));
        }
        return row.end();
    }
}

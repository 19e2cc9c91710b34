package io.sensorline.core.formats;

import io.sensorline.core.formats.csv.CsvFormat;
import io.sensorline.core.formats.json.JsonFormat;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.LineEnds;
import io.sensorline.core.reading.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The formats of this build. */
public final class Formats {
    /** How far into some input its first row may be. */
    public static final int HEAD_LINES = 100;

    static final Format LINES = new LinesFormat();

    private static final Logger LOG = LoggerFactory.getLogger(Formats.class);
    private static final int HEAD_BYTES = 64 * 1024;

    /** In the order that they are asked: added ones first, and then from the strictest to the loosest. */
    private static final List<Format> ALL = Stream.concat(
                    ServiceLoader.load(Format.class, Format.class.getClassLoader()).stream()
                            .map(ServiceLoader.Provider::get),
                    Stream.of(LINES, new JsonFormat(), new InfluxFormat(), new ValueFormat(), new CsvFormat()))
            .toList();

    private Formats() {}

    public static List<String> names() {
        return ALL.stream().map(Format::name).toList();
    }

    static Format named(String name) {
        for (Format format : ALL) {
            if (format.name().equals(name)) {
                return format;
            }
        }
        throw new IllegalArgumentException("expected one of the formats " + names() + ", found " + BadLine.show(name));
    }

    /** The format that the options name, or else the first to recognise the input. Failing that, lines. */
    static Format of(byte[] input, Options options) {
        String name = options.get(Options.FORMAT);
        if (name != null) {
            return named(name);
        }
        List<String> head = head(input, options);
        for (Format format : ALL) {
            try {
                if (format.recognises(head, options)) {
                    return format;
                }
            } catch (RuntimeException | StackOverflowError e) {
                LOG.warn("the format {} failed to say whether some input is its own", format.name(), e);
            }
        }
        return LINES;
    }

    private static List<String> head(byte[] input, Options options) {
        List<String> head = new ArrayList<>();
        int at = Framing.LINES.start(input, 0);
        int limit = Math.min(input.length, at + HEAD_BYTES);
        while (at < limit && head.size() < HEAD_LINES) {
            int end = LineEnds.next(input, at, limit);
            String line = new String(input, at, end - at, options.encoding());
            if (!line.isBlank()) {
                head.add(line);
            }
            at = Framing.LINES.start(input, end);
        }
        return head;
    }

    /** Whether the line is a comment, or the fence round text that was copied from a page. */
    public static boolean isRemark(String line) {
        return line.startsWith("#") || line.startsWith("//") || line.startsWith("```");
    }

    /** How much of some input, of which more is to come, is whole rows. */
    public static int wholeRows(byte[] input, Options options) {
        Framing framing = of(input, options).framing();
        if (framing.equals(Framing.LINES)) {
            return LineEnds.afterLast(input, 0, input.length);
        }
        // Near the end of a large part, a line may only seem whole because the rest of its row is in the next part.
        int lastStart = input.length > HEAD_BYTES ? input.length - Limits.LINE_BYTES : input.length;
        int at = framing.start(input, 0);
        while (at < lastStart) {
            int end = framing.end(input, at);
            if (end == input.length) {
                break;
            }
            at = framing.start(input, Math.max(end, at + 1));
        }
        return at;
    }
}

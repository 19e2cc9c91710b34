package io.sensorline.core.formats.json;

import io.sensorline.core.formats.Format;
import io.sensorline.core.formats.Formats;
import io.sensorline.core.formats.Framing;
import io.sensorline.core.formats.Options;
import java.util.List;
import java.util.regex.Pattern;

/** Objects, one to a line or in an array, or spread over lines. Each is a row. */
public final class JsonFormat implements Format {
    private static final Pattern START = Pattern.compile("[\\s\\[]*+\\{\\s*+(\".*|}.*)?|[\\s\\[]*\\[\\s*+]?");
    private static final Framing OBJECTS = new ObjectFraming();

    @Override
    public String name() {
        return "json";
    }

    /** The first line may be what is left of one that was cut. */
    @Override
    public boolean recognises(List<String> head, Options options) {
        return head.stream()
                .filter(line -> !Formats.isRemark(line))
                .limit(2)
                .anyMatch(line -> START.matcher(line).matches());
    }

    @Override
    public Framing framing() {
        return OBJECTS;
    }

    @Override
    public Parser parser(Options options) {
        Trees trees = new Trees();
        Walk walk = new Walk(options);
        return row -> {
            String text = row.text();
            if (!Formats.isRemark(text)) {
                walk.read(trees.parse(text), row);
            }
        };
    }
}

package io.sensorline.core.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Parses objects. Making a parser costs as much as using it, so one is fed row after row until a row is broken. */
final class Trees {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(32).build())
            .build();

    private static final int USUAL_KEYS = 4;

    private final Feed feed = new Feed();
    private @Nullable JsonParser parser;

    /** The text ends at the object's closing brace, if it has one. */
    Node parse(String object) throws BadLine {
        if (object.charAt(0) != '{') {
            throw new BadLine(Cause.Field.LINE, "expected a JSON object", object);
        }
        feed.row = object;
        feed.at = 0;
        try {
            JsonParser json = parser == null ? FACTORY.createParser(feed) : parser;
            parser = null;
            Node root = read(json, "", json.nextToken());
            parser = json;
            return root;
        } catch (JsonProcessingException e) {
            throw new BadLine(Cause.Field.LINE, "expected valid JSON", String.valueOf(e.getOriginalMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Node read(JsonParser json, String key, JsonToken token) throws IOException {
        if (token.isScalarValue()) {
            String text = token == JsonToken.VALUE_NULL ? "" : json.getText().strip();
            return new Node(key, token, text);
        }
        Node[] children = new Node[USUAL_KEYS];
        int count = 0;
        for (JsonToken next = json.nextToken(); !next.isStructEnd(); next = json.nextToken()) {
            children = count < children.length ? children : Arrays.copyOf(children, 2 * count);
            children[count++] = next == JsonToken.FIELD_NAME
                    ? read(json, json.currentName(), json.nextToken())
                    : read(json, "", next);
        }
        return new Node(key, token, count == children.length ? children : Arrays.copyOf(children, count));
    }

    private static final class Feed extends Reader {
        private String row = "";
        private int at;

        @Override
        public int read(char[] into, int offset, int length) {
            int count = Math.min(length, row.length() - at);
            row.getChars(at, at + count, into, offset);
            at += count;
            return count == 0 ? -1 : count;
        }

        @Override
        public void close() {}
    }
}

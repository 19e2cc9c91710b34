package io.sensorline.core.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.sensorline.core.formats.Meaning;
import io.sensorline.core.lines.BadLine;
import io.sensorline.core.lines.Cause;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value with its key. Unlike Jackson's own tree, it keeps the digits of numbers and both of a repeated key.
 *
 * @param key empty for an array's item
 * @param text of a number or string; empty for null
 */
record Node(String key, Meaning.Named named, JsonToken token, String text, List<Node> children) {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(32).build())
            .build();

    static Node parse(String object) throws BadLine {
        if (object.charAt(0) != '{') {
            throw new BadLine(Cause.Field.LINE, "expected a JSON object", object);
        }
        try (JsonParser json = FACTORY.createParser(object)) {
            return read(json, "", json.nextToken());
        } catch (JsonProcessingException e) {
            throw new BadLine(Cause.Field.LINE, "expected valid JSON", String.valueOf(e.getOriginalMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Node read(JsonParser json, String key, JsonToken token) throws IOException {
        if (token.isScalarValue()) {
            return new Node(
                    key,
                    Meaning.of(key),
                    token,
                    token == JsonToken.VALUE_NULL ? "" : json.getText().strip(),
                    List.of());
        }
        List<Node> children = new ArrayList<>();
        for (JsonToken next = json.nextToken(); !next.isStructEnd(); next = json.nextToken()) {
            children.add(
                    next == JsonToken.FIELD_NAME
                            ? read(json, json.currentName(), json.nextToken())
                            : read(json, "", next));
        }
        return new Node(key, Meaning.of(key), token, "", children);
    }

    Meaning meaning() {
        return named.meaning();
    }

    boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    boolean isText() {
        return token == JsonToken.VALUE_STRING;
    }

    /** The scalar whose key most surely has the meaning. */
    @Nullable
    Node best(Meaning meaning) {
        Node best = null;
        for (Node child : children) {
            if (child.meaning() == meaning
                    && child.token.isScalarValue()
                    && (best == null || child.named.rank() < best.named.rank())) {
                best = child;
            }
        }
        return best;
    }

    /** The value at a key, or at a path of keys with dots between them. */
    @Nullable
    Node at(String path) {
        for (Node child : children) {
            if (child.key.equals(path)) {
                return child;
            }
            if (child.isObject() && path.startsWith(child.key) && path.startsWith(".", child.key.length())) {
                return child.at(path.substring(child.key.length() + 1));
            }
        }
        return null;
    }
}

package io.sensorline.core.formats.json;

import com.fasterxml.jackson.core.JsonToken;
import io.sensorline.core.formats.Meaning;
import org.jspecify.annotations.Nullable;

/** A JSON value with its key. Unlike Jackson's own tree, it keeps the digits of numbers and both of a repeated key. */
final class Node {
    private static final Node[] NONE = {};

    private final String key;
    private final Meaning.Named named;
    private final JsonToken token;
    private final String text;
    private final Node[] children;
    /** A bit for the meaning of each scalar among the children. Most meanings that are looked for are not there. */
    private final int meanings;

    /** The text of null is empty, and so is the key of an array's item. */
    Node(String key, JsonToken token, String text) {
        this(key, token, text, NONE);
    }

    Node(String key, JsonToken token, Node[] children) {
        this(key, token, "", children);
    }

    private Node(String key, JsonToken token, String text, Node[] children) {
        this.key = key;
        this.named = Meaning.of(key);
        this.token = token;
        this.text = text;
        this.children = children;
        int found = 0;
        for (Node child : children) {
            found |= child.isScalar() ? child.meaning().bit() : 0;
        }
        meanings = found;
    }

    String key() {
        return key;
    }

    String text() {
        return text;
    }

    Node[] children() {
        return children;
    }

    Meaning meaning() {
        return named.meaning();
    }

    boolean isScalar() {
        return token != JsonToken.START_OBJECT && token != JsonToken.START_ARRAY;
    }

    boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    boolean isText() {
        return token == JsonToken.VALUE_STRING;
    }

    boolean isNumber() {
        return token.isNumeric();
    }

    /** The scalar whose key most surely has the meaning. */
    @Nullable
    Node best(Meaning meaning) {
        if ((meanings & meaning.bit()) == 0) {
            return null;
        }
        Node best = null;
        for (Node child : children) {
            if (child.meaning() == meaning
                    && child.isScalar()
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
            if (child.key.length() == path.length() && child.key.equals(path)) {
                return child;
            }
            if (child.isObject() && path.startsWith(child.key) && path.startsWith(".", child.key.length())) {
                return child.at(path.substring(child.key.length() + 1));
            }
        }
        return null;
    }
}

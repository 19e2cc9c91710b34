package io.sensorline.core.formats.json;

import com.fasterxml.jackson.core.JsonToken;
import io.sensorline.core.formats.Meaning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value with its key. Unlike Jackson's own tree, it keeps the digits of numbers and both of a repeated key.
 *
 * @param key empty for an array's item
 * @param text of a number or string; empty for null
 */
record Node(String key, Meaning.Named named, JsonToken token, String text, List<Node> children) {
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

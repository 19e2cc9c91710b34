package io.sensorline.core.formats;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was made of some text that is likely to come again. It forgets all when full, so no input can fill the heap. */
public final class Remembered<T> {
    private static final int MOST = 16 * 1024;
    private static final int MOST_CHARACTERS = 1 << 20;

    private final Map<String, T> known = new HashMap<>();
    private int characters;

    public @Nullable T get(String text) {
        return known.get(text);
    }

    public T put(String text, T made) {
        characters += text.length();
        if (known.size() == MOST || characters > MOST_CHARACTERS) {
            known.clear();
            characters = text.length();
        }
        known.put(text, made);
        return made;
    }
}

package io.sensorline.core.formats;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was made of some text that is likely to come again. It forgets all when full, so no input can fill the heap. */
final class Remembered<T> {
    private static final int MOST = 16 * 1024;

    private final Map<String, T> known = new HashMap<>();

    @Nullable
    T get(String text) {
        return known.get(text);
    }

    T put(String text, T made) {
        if (known.size() == MOST) {
            known.clear();
        }
        known.put(text, made);
        return made;
    }
}

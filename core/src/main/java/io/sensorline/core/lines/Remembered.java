package io.sensorline.core.lines;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was made of some text that is likely to come again. It forgets all when full, so no input can fill the heap. */
public final class Remembered<T> {
    private static final int MOST = 16 * 1024;
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final int RECENT = 64;

    private record Entry<T>(String text, T made) {}

    private final Map<String, Entry<T>> known = new HashMap<>();

    /** A look here costs a fifth of one in the map. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    private final @Nullable Entry<T>[] recent = new Entry[RECENT];

    private int characters;

    public @Nullable T get(String text) {
        int slot = text.hashCode() & (RECENT - 1);
        Entry<T> entry = recent[slot];
        if (entry == null || !entry.text.equals(text)) {
            entry = known.get(text);
            recent[slot] = entry;
        }
        return entry == null ? null : entry.made;
    }

    public T put(String text, T made) {
        characters += text.length();
        if (known.size() == MOST || characters > MOST_CHARACTERS) {
            known.clear();
            characters = text.length();
        }
        Entry<T> entry = new Entry<>(text, made);
        known.put(text, entry);
        recent[text.hashCode() & (RECENT - 1)] = entry;
        return made;
    }
}

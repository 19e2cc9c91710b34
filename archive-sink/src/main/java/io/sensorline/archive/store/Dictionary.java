package io.sensorline.archive.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the names of sensors and metrics the ids that the tables hold in their place. It remembers only so many, so a
 * name may come to have several ids. An id has one name.
 */
final class Dictionary {
    static final String TABLE = "CREATE OR REPLACE TABLE names (id INTEGER, name VARCHAR);";

    /** Enough for 100,000 short names. */
    private static final int MOST_BYTES = 12 << 20;

    private static final int ENTRY_BYTES = 100;

    private final Duck duck;
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<String> unsaved = new ArrayList<>();
    private int saved;
    private int bytes;

    Dictionary(Duck duck) throws SQLException {
        this.duck = duck;
        saved = duck.readAll(
                "names",
                row -> Map.entry(row.text(1), row.integer(0)),
                name -> remember(name.getKey(), name.getValue()));
    }

    int id(String name) {
        Integer id = ids.get(name);
        if (id == null) {
            id = saved + unsaved.size();
            unsaved.add(name);
            remember(name, id);
        }
        return id;
    }

    /** An id must be saved before any reading that has it. */
    void save() throws SQLException {
        if (!unsaved.isEmpty()) {
            duck.append("names", rows -> {
                for (String name : unsaved) {
                    rows.beginRow().append(saved++).append(name).endRow();
                }
            });
            unsaved.clear();
        }
    }

    private void remember(String name, int id) {
        if (bytes > MOST_BYTES) {
            ids.clear();
            bytes = 0;
        }
        ids.put(name, id);
        bytes += ENTRY_BYTES + Character.BYTES * name.length();
    }
}

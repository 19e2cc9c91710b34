package io.sensorline.core.records;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.reading.ReadingTable;
import java.util.ArrayList;
import java.util.List;

/** Values of the readings topic, for one sensor's readings. */
public final class Written {
    private Written() {}

    public static List<byte[]> of(List<Reading> readings) {
        ReadingTable table = new ReadingTable();
        int[] rows = readings.stream().mapToInt(table::add).toArray();
        List<byte[]> values = new ArrayList<>();
        new ReadingsWriter().write(readings.getFirst().sensor(), "rpi1", table, rows, values::add);
        return values;
    }
}

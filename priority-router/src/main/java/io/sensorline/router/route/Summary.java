package io.sensorline.router.route;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.ReadingTable;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.records.MetadataWriter;
import java.util.Arrays;
import java.util.List;

/** Sums up one sensor's readings for the metadata. */
final class Summary {
    private final ReadingTable table;

    /** A row for each metric. They are few, so a search costs less than a map would. */
    private final int[] latest;

    private int metrics;

    private Summary(ReadingTable table, int rows) {
        this.table = table;
        latest = new int[Math.min(rows, MetadataWriter.LATEST_METRICS)];
    }

    static MetadataRecord.SensorSummary of(String sensor, ReadingTable table, int[] rows) {
        Summary summary = new Summary(table, rows.length);
        EventTime first = table.time(rows[0]);
        EventTime last = first;
        for (int row : rows) {
            EventTime time = table.time(row);
            first = time.isBefore(first) ? time : first;
            last = last.isBefore(time) ? time : last;
            summary.keepIfLatest(row);
        }
        return new MetadataRecord.SensorSummary(sensor, rows.length, first.instant(), last.instant(), summary.values());
    }

    private void keepIfLatest(int row) {
        String metric = table.metric(row);
        for (int i = 0; i < metrics; i++) {
            String known = table.metric(latest[i]);
            if (known.hashCode() == metric.hashCode() && known.equals(metric)) {
                latest[i] = table.time(row).isBefore(table.time(latest[i])) ? latest[i] : row;
                return;
            }
        }
        if (metrics < latest.length) {
            latest[metrics++] = row;
        }
    }

    private List<MetadataRecord.Latest> values() {
        MetadataRecord.Latest[] values = new MetadataRecord.Latest[metrics];
        Arrays.setAll(
                values,
                i -> new MetadataRecord.Latest(
                        table.metric(latest[i]), table.time(latest[i]).instant(), table.value(latest[i])));
        return List.of(values);
    }
}

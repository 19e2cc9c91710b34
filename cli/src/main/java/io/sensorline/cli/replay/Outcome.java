package io.sensorline.cli.replay;

import io.sensorline.cli.send.Causes;
import io.sensorline.cli.send.Summary;
import io.sensorline.core.lines.Cause;
import io.sensorline.core.reading.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a replay has done, or would do. */
public final class Outcome {
    private static final int SHOWN = 10;

    private final Summary readings = new Summary();
    private final List<String> causes = new ArrayList<>();
    private final Map<String, Long> leftAlone = new TreeMap<>();
    private long recovered;
    private long rowsRead;
    private long stillRejected;
    private long before;

    void read(List<Reading> ofRow) {
        rowsRead++;
        recovered += ofRow.size();
        ofRow.forEach(readings::add);
    }

    void stillRejected(String source, Cause cause) {
        if (stillRejected++ < SHOWN) {
            causes.add(source.replaceAll("\\p{Cc}", "?") + ": " + Causes.withFlags(cause.text()));
        }
    }

    void replayedBefore() {
        before++;
    }

    void leftAlone(String why) {
        leftAlone.merge(why, 1L, Long::sum);
    }

    /** Of the first few rows that are still rejected. */
    public List<String> causes() {
        return causes;
    }

    public boolean anyLeft() {
        return stillRejected > 0 || !leftAlone.isEmpty();
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(readings.lines());
        lines.add("%,d readings from %,d rejects; %,d still rejected, %,d replayed before"
                .formatted(recovered, rowsRead, stillRejected, before));
        leftAlone.forEach((why, count) -> lines.add("%,d left alone: %s".formatted(count, why)));
        return lines;
    }
}

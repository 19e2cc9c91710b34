package io.sensorline.broker.trim;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How old records are at least, counted in the time that this node has run. No wall clock comes into it: on a Pi that
 * may say 1970 when a record is written, and next year when it is judged.
 *
 * @param now the running time so far, in milliseconds
 * @param marks oldest first
 */
record Ages(long now, List<Mark> marks) {
    static final Ages NONE = new Ages(0, List.of());

    /** A record outstays {@code keep} by at most this share of it. */
    private static final int MARKS_PER_KEEP = 40;

    /** Where each log ended at one running time. */
    record Mark(long time, Map<String, Long> ends) {}

    /** Adds running time, makes a mark if one is due, and forgets the marks that no longer tell anything. */
    Ages after(Duration elapsed, Map<String, Long> ends, Duration keep) {
        long later = now + elapsed.toMillis();
        List<Mark> next = new ArrayList<>(marks);
        if (next.isEmpty() || later - next.getLast().time >= keep.toMillis() / MARKS_PER_KEEP) {
            next.add(new Mark(later, ends));
        }
        while (next.size() > 1 && later - next.get(1).time >= keep.toMillis()) {
            next.remove(0);
        }
        return new Ages(later, List.copyOf(next));
    }

    /** The offset below which every record of the log has at least this age. */
    long olderThan(Duration age, String log) {
        Optional<Mark> mark =
                marks.stream().filter(each -> now - each.time >= age.toMillis()).reduce((_, newer) -> newer);
        return mark.map(found -> found.ends.getOrDefault(log, 0L)).orElse(0L);
    }
}

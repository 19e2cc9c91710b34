package io.sensorline.core.lines;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that have named each metric, up to its value. Metrics mostly come round in the same order, so the next one is
 * guessed and compared, and need not be read. Not for several threads.
 */
public final class Labels {
    private static final class Label {
        final String metric;
        byte[] text = {};

        @Nullable
        Label next;

        Label(String metric) {
            this.metric = metric;
        }
    }

    private final Remembered<Label> byMetric = new Remembered<>();
    private Label last = new Label("");

    /** Where the expected label ends if it stands there, and otherwise -1. */
    public int after(byte[] bytes, int from, int to) {
        Label next = last.next;
        return next != null && Words.stands(next.text, 0, next.text.length, bytes, from, to)
                ? from + next.text.length
                : -1;
    }

    /** Moves on to the expected label, and returns its metric. */
    public String take() {
        last = requireNonNull(last.next);
        return last.metric;
    }

    /** Moves on to a label that had to be read, and returns its metric. */
    public String learn(String metric, byte[] bytes, int from, int to) {
        Label label = byMetric.get(metric);
        if (label == null) {
            label = byMetric.put(metric, new Label(metric));
        }
        if (!Arrays.equals(label.text, 0, label.text.length, bytes, from, to)) {
            label.text = Arrays.copyOfRange(bytes, from, to);
        }
        last.next = label;
        return take();
    }
}

package io.sensorline.cli.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The values of one measure. */
public final class Figures {
    private final List<Double> values = new ArrayList<>();

    public void add(double value) {
        values.add(value);
    }

    public void addAll(Figures more) {
        values.addAll(more.values);
    }

    public int count() {
        return values.size();
    }

    public double mean() {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    public double median() {
        Collections.sort(values);
        return (values.get((count() - 1) / 2) + values.get(count() / 2)) / 2;
    }

    /** The least value that so many percent of them do not exceed. */
    public double percentile(int percent) {
        Collections.sort(values);
        return values.get(Math.max(0, (int) ((percent * (long) count() + 99) / 100) - 1));
    }

    public double max() {
        return percentile(100);
    }

    /** The median, then the least and the greatest. */
    @Override
    public String toString() {
        return text(median()) + (count() == 1 ? "" : " (" + text(percentile(0)) + "–" + text(max()) + ")");
    }

    /** To three digits, which is more than a repeat would confirm. */
    public static String text(double value) {
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(3)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
}

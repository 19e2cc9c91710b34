package io.sensorline.cli.bench.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A line chart in SVG. Its axes either start at zero, or are both logarithmic. */
public final class Chart {
    private static final List<String> COLOURS = List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7");
    private static final int LEFT = 80;
    private static final int RIGHT = 690;
    private static final int TOP = 40;
    private static final int BOTTOM = 300;

    private final String title;
    private final String across;
    private final boolean logarithmic;
    private final Map<String, NavigableMap<Double, Double>> series = new LinkedHashMap<>();

    /** The texts go into the markup as they are. */
    public Chart(String title, String across, boolean logarithmic) {
        this.title = title;
        this.across = across;
        this.logarithmic = logarithmic;
    }

    public void add(String name, double x, double y) {
        series.computeIfAbsent(name, _ -> new TreeMap<>()).put(x, y);
    }

    String title() {
        return title;
    }

    String svg() {
        Axis xs = axis(series.values().stream().flatMap(points -> points.keySet().stream()), LEFT, RIGHT);
        Axis ys = axis(series.values().stream().flatMap(points -> points.values().stream()), BOTTOM, TOP);
        int height = BOTTOM + 60 + 20 * ((series.size() + 1) / 2);
        StringBuilder svg = new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' width='740' height='" + height
                + "' font-family='sans-serif' font-size='13'>\n" + "<rect width='100%' height='100%' fill='white'/>\n");
        svg.append(text(LEFT, TOP - 18, "font-weight='bold'", title));
        svg.append(text((LEFT + RIGHT) / 2, BOTTOM + 40, "text-anchor='middle'", across));
        for (double x : xs.ticks()) {
            svg.append(line(xs.place(x) + "," + TOP + " " + xs.place(x) + "," + BOTTOM, "stroke='#ddd'"));
            svg.append(text(xs.place(x), BOTTOM + 18, "text-anchor='middle'", Figures.text(x)));
        }
        for (double y : ys.ticks()) {
            svg.append(line(LEFT + "," + ys.place(y) + " " + RIGHT + "," + ys.place(y), "stroke='#ddd'"));
            svg.append(text(LEFT - 6, ys.place(y) + 4, "text-anchor='end'", Figures.text(y)));
        }
        int index = 0;
        for (Map.Entry<String, NavigableMap<Double, Double>> one : series.entrySet()) {
            String pen = "stroke-width='2' stroke='" + COLOURS.get(index % COLOURS.size()) + "'"
                    + (index < COLOURS.size() ? "" : " stroke-dasharray='5 4'");
            svg.append(line(
                    one.getValue().entrySet().stream()
                            .map(point -> xs.place(point.getKey()) + "," + ys.place(point.getValue()))
                            .collect(Collectors.joining(" ")),
                    pen));
            int x = LEFT + index % 2 * (RIGHT - LEFT) / 2;
            int y = BOTTOM + 60 + 20 * (index++ / 2);
            svg.append(line(x + "," + y + " " + (x + 24) + "," + y, pen)).append(text(x + 30, y + 4, "", one.getKey()));
        }
        return svg + "</svg>\n";
    }

    private Axis axis(Stream<Double> values, int from, int to) {
        DoubleSummaryStatistics range = values.mapToDouble(value -> value).summaryStatistics();
        double decade = Math.pow(10, Math.floor(Math.log10(logarithmic ? range.getMin() : range.getMax())));
        double step = range.getMax() / decade > 3 ? decade : decade / 2;
        List<Double> ticks = new ArrayList<>(List.of(logarithmic ? decade : 0));
        for (double last = ticks.getFirst(); last < range.getMax() || ticks.size() < 2; ticks.add(last)) {
            last = logarithmic ? last * 10 : last + step;
        }
        return new Axis(ticks, logarithmic ? Math::log : value -> value, from, to);
    }

    private static String line(String points, String pen) {
        return "<polyline points='" + points + "' fill='none' " + pen + "/>\n";
    }

    private static String text(long x, long y, String style, String text) {
        return "<text x='" + x + "' y='" + y + "' " + style + ">" + text + "</text>\n";
    }

    private record Axis(List<Double> ticks, DoubleUnaryOperator scale, int from, int to) {
        long place(double value) {
            double first = scale.applyAsDouble(ticks.getFirst());
            double last = scale.applyAsDouble(ticks.getLast());
            return Math.round(from + (to - from) * (scale.applyAsDouble(value) - first) / (last - first));
        }
    }
}

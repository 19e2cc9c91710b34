package io.sensorline.core.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An MQTT topic filter, in which {@value #SENSOR} or {@value #METRIC} may stand for a {@code +} and say what it names. */
public final class TopicFilter {
    public static final String SENSOR = "{sensor}";
    public static final String METRIC = "{metric}";

    private final List<String> written;
    private final List<String> levels;

    public TopicFilter(String text) {
        written = levels(text.strip());
        levels = written.stream()
                .map(level -> level.equals(SENSOR) || level.equals(METRIC) ? "+" : level)
                .toList();
        for (int i = 0; i < levels.size(); i++) {
            String level = levels.get(i);
            boolean wildcard = level.equals("+") || (level.equals("#") && i == levels.size() - 1);
            if (text.isBlank() || (!wildcard && !level.matches("[^+#{}\\p{Cc}]*"))) {
                throw new IllegalArgumentException("expected a filter in which +, " + SENSOR + " and " + METRIC
                        + " are whole levels, and # is the last, found \"" + text + "\"");
            }
        }
    }

    public static List<String> levels(String topic) {
        return List.of(topic.split("/", -1));
    }

    /** Whether this takes the topic, or every topic that another filter takes. */
    public boolean covers(List<String> other) {
        for (int i = 0; i < levels.size(); i++) {
            String level = levels.get(i);
            if (i == 0 && other.getFirst().startsWith("$") && !level.startsWith("$")) {
                return false;
            }
            if (level.equals("#")) {
                return true;
            }
            if (i == other.size() || other.get(i).equals("#") || !(level.equals("+") || level.equals(other.get(i)))) {
                return false;
            }
        }
        return other.size() == levels.size();
    }

    /** The levels of a matching topic that stand where the placeholder does, if it is in this filter. */
    public Optional<String> part(String placeholder, List<String> topic) {
        return IntStream.range(0, written.size())
                .filter(i -> written.get(i).equals(placeholder))
                .mapToObj(topic::get)
                .reduce((first, next) -> first + "/" + next);
    }

    /** As the broker is told it. */
    @Override
    public String toString() {
        return String.join("/", levels);
    }
}

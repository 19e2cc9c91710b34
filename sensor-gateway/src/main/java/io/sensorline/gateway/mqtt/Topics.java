package io.sensorline.gateway.mqtt;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.lines.Remembered;
import io.sensorline.core.settings.MqttSettings;
import io.sensorline.core.settings.TopicFilter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows which of a subscription's topics carry readings, and whose. Not for several threads. */
final class Topics {
    /** The kinds of publisher whose habits are known. */
    enum Maker {
        TASMOTA,
        ESPHOME,
        ZIGBEE2MQTT,
        OTHER
    }

    /**
     * What a topic says of its messages.
     *
     * @param metric that of a bare value
     * @param namesMetric whether the user said so, which makes it that of a JSON value too
     */
    record Origin(Maker maker, String sensor, String metric, boolean namesMetric) {}

    private static final Pattern TASMOTA = Pattern.compile("tele/(.+)/SENSOR|(.+)/tele/SENSOR");
    private static final Pattern ESPHOME = Pattern.compile("(.+)/(?:binary_)?sensor/([^/]+)/state");
    private static final String ZIGBEE = "zigbee2mqtt/";
    private static final Pattern HOUSEKEEPING = Pattern.compile(String.join(
            "|",
            "(cmnd|stat|tele)/.+|.+/(cmnd|stat|tele)/[^/]+",
            "(tasmota/discovery|esphome/(discover|ping)|zigbee2mqtt/bridge)(/.*)?",
            "zigbee2mqtt/.+/(set|get)/.+",
            ".+/(text_sensor|switch|light|fan|cover|climate|lock|number|select|button|text|update)/[^/]+/(state|.+_state)",
            ".+/(availability|LWT|set|get|command|config|debug)",
            "(.*/)?\\$.*"));

    private final List<TopicFilter> filters;
    private final List<TopicFilter> ignored;
    private final Remembered<Optional<Origin>> ofValues = new Remembered<>();
    private final Remembered<Optional<Origin>> ofObjects = new Remembered<>();

    Topics(MqttSettings settings) {
        filters = settings.topics().stream().map(TopicFilter::new).toList();
        ignored = settings.ignore().orElse(List.of()).stream()
                .map(TopicFilter::new)
                .toList();
    }

    /** Less those that another covers, since a broker may deliver a message once for each filter. */
    List<String> toSubscribe() {
        return filters.stream()
                .map(TopicFilter::toString)
                .distinct()
                .filter(filter -> filters.stream()
                        .noneMatch(
                                other -> !other.toString().equals(filter) && other.covers(TopicFilter.levels(filter))))
                .toList();
    }

    /**
     * Empty if the topic holds no readings.
     *
     * @param bare whether the payload is a value with no name
     */
    Optional<Origin> origin(String topic, boolean bare) {
        Remembered<Optional<Origin>> known = bare ? ofValues : ofObjects;
        Optional<Origin> origin = known.get(topic);
        return origin == null ? known.put(topic, judge(topic, bare)) : origin;
    }

    private Optional<Origin> judge(String topic, boolean bare) {
        List<String> levels = TopicFilter.levels(topic);
        if (ignored.stream().anyMatch(filter -> filter.covers(levels))) {
            return Optional.empty();
        }
        return filters.stream()
                .filter(filter -> filter.covers(levels))
                .findFirst()
                .flatMap(filter -> origin(filter, topic, levels, bare));
    }

    private static Optional<Origin> origin(TopicFilter filter, String topic, List<String> levels, boolean bare) {
        Origin usual = usual(topic, bare);
        Optional<String> metric = filter.part(TopicFilter.METRIC, levels);
        // Zigbee2MQTT can publish each field by itself as well, which would double it.
        boolean unwanted = usual.maker() == Maker.ZIGBEE2MQTT && bare && metric.isEmpty();
        boolean known = usual.maker() == Maker.TASMOTA || usual.maker() == Maker.ESPHOME;
        boolean askedFor = filter.toString().endsWith("/" + levels.getLast());
        if (unwanted || (!known && !askedFor && HOUSEKEEPING.matcher(topic).matches())) {
            return Optional.empty();
        }
        return Optional.of(new Origin(
                usual.maker(),
                filter.part(TopicFilter.SENSOR, levels).orElse(usual.sensor()),
                metric.orElse(usual.metric()),
                metric.isPresent()));
    }

    private static Origin usual(String topic, boolean bare) {
        int slash = topic.lastIndexOf('/');
        String last = topic.substring(slash + 1);
        Matcher tasmota = TASMOTA.matcher(topic);
        if (tasmota.matches()) {
            return new Origin(Maker.TASMOTA, requireNonNullElse(tasmota.group(1), tasmota.group(2)), last, false);
        }
        if (topic.startsWith(ZIGBEE)) {
            return new Origin(Maker.ZIGBEE2MQTT, topic.substring(ZIGBEE.length()), last, false);
        }
        Matcher esphome = ESPHOME.matcher(topic);
        if (esphome.matches()) {
            return new Origin(Maker.ESPHOME, esphome.group(1), esphome.group(2), false);
        }
        return new Origin(Maker.OTHER, bare && slash > 0 ? topic.substring(0, slash) : topic, last, false);
    }
}

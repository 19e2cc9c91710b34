package io.sensorline.core.formats;

import io.sensorline.core.reading.EventTime;
import java.util.List;

/** The example in docs/formats.md: {@code @A87 1706728680 Temperatura:21.5 Humedad:40}. */
public final class RadioFormat implements Format {
    @Override
    public String name() {
        return "radio";
    }

    @Override
    public boolean recognises(List<String> head, Options options) {
        return head.stream().anyMatch(line -> line.matches("@\\w+ \\d{10} \\w+:.*"));
    }

    @Override
    public Parser parser(Options options) {
        return row -> {
            String[] words = row.text().split(" ");
            String sensor = row.sensor(words[0].substring(1));
            EventTime time = row.time(words[1], sensor.hashCode());
            for (int i = 2; i < words.length; i++) {
                String[] pair = words[i].split(":", 2);
                row.add(sensor, time, pair[0], pair[1]);
            }
        };
    }
}

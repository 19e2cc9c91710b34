package io.sensorline.core.batch;

import com.fasterxml.jackson.annotation.JsonValue;
import io.sensorline.core.topics.Topic;
import java.util.Locale;

/** The two ways from a gateway to the routers. The lane decides when a reading arrives, never what is stored. */
public enum Lane {
    EXPRESS(Topic.EXPRESS),
    ORDINARY(Topic.RAW);

    private final Topic topic;

    Lane(Topic topic) {
        this.topic = topic;
    }

    public Topic topic() {
        return topic;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

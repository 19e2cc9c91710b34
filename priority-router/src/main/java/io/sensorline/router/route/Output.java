package io.sensorline.router.route;

import io.sensorline.core.topics.Topic;

/** Takes records on their way to a topic. */
public interface Output {
    void send(Topic topic, String key, byte[] value);
}

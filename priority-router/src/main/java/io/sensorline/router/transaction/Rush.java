package io.sensorline.router.transaction;

import io.sensorline.router.route.Output;

/** The way to the priority topic, which no transaction can stall. */
public interface Rush extends Output {
    /** Returns once the brokers have all that was sent, and throws if they refused any. */
    void awaitSent();
}

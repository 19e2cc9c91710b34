package io.sensorline.core.webhook;

/** The webhook did not take a request. The message holds no secret, and there is no cause, which might. */
public final class Undelivered extends Exception {
    Undelivered(String why) {
        super("the webhook " + why, null, false, false);
    }
}

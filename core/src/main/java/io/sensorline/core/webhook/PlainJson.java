package io.sensorline.core.webhook;

import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;

/** Our own JSON, for any receiver. */
final class PlainJson implements Dialect {
    private static final int VERSION = 1;

    record Body(int version, List<Notification> notifications) {}

    @Override
    public HttpRequest.Builder post(HttpRequest.Builder request, List<Notification> notifications, Instant now) {
        return Dialect.postJson(request, new Body(VERSION, notifications));
    }
}

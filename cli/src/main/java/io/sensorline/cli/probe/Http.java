package io.sensorline.cli.probe;

import io.sensorline.core.records.Json;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;

/** An answer over HTTP. */
@SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
public record Http(int status, byte[] body) {
    public static Http post(URI uri, String idempotencyKey, byte[] body) throws IOException {
        return new Endpoint(Role.SENSOR_GATEWAY, "", uri, Keys.NONE).post(uri.toString(), idempotencyKey, body);
    }

    public <T> T as(Class<T> type) throws IOException {
        return Json.read(body, type);
    }

    static Http answer(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            return new Http(status, in == null ? new byte[0] : in.readAllBytes());
        }
    }
}

package io.sensorline.cli.probe;

import io.sensorline.core.records.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;

/** An answer over HTTP. */
@SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
public record Http(int status, byte[] body) {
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

package io.sensorline.cli.probe;

import io.sensorline.core.records.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;

/** An answer over HTTP. It uses the JDK's older client, which starts in a tenth of the time of the newer. */
@SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
public record Http(int status, byte[] body) {
    public static Http get(URI uri, Duration timeout) throws IOException {
        return answer(open(uri, timeout));
    }

    public static Http post(URI uri, String idempotencyKey, byte[] body) throws IOException {
        HttpURLConnection connection = open(uri, Duration.ofSeconds(60));
        connection.setRequestProperty("Content-Type", "text/plain");
        connection.setRequestProperty("Idempotency-Key", idempotencyKey);
        connection.setDoOutput(true);
        connection.setFixedLengthStreamingMode(body.length);
        try (OutputStream out = connection.getOutputStream()) {
            out.write(body);
        }
        return answer(connection);
    }

    public <T> T as(Class<T> type) throws IOException {
        return Json.read(body, type);
    }

    private static HttpURLConnection open(URI uri, Duration timeout) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection(Proxy.NO_PROXY);
        connection.setRequestProperty("Accept", "application/json");
        connection.setConnectTimeout((int) timeout.toMillis());
        connection.setReadTimeout((int) timeout.toMillis());
        return connection;
    }

    private static Http answer(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            return new Http(status, in == null ? new byte[0] : in.readAllBytes());
        }
    }
}

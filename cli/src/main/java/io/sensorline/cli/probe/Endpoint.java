package io.sensorline.cli.probe;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.security.Role;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/**
 * One program's HTTP port. A refused token or certificate is a {@link Problem}, since trying again cannot help. An
 * {@link IOException} means that there was no answer.
 *
 * @param name what to call the program in a message
 */
public record Endpoint(Role role, String name, URI url, Keys keys) {
    private static final Duration POST_TIMEOUT = Duration.ofSeconds(60);

    public Http get(String pathAndQuery, Duration timeout) throws IOException {
        return Http.answer(stream(pathAndQuery, timeout));
    }

    /** A GET whose answer has begun, for the caller to read. */
    public HttpURLConnection stream(String pathAndQuery, Duration timeout) throws IOException {
        return exchange("GET", pathAndQuery, Map.of(), null, timeout);
    }

    public Http post(String pathAndQuery, String idempotencyKey, byte[] body) throws IOException {
        return post(pathAndQuery, Map.of("Idempotency-Key", idempotencyKey), body);
    }

    public Http post(String pathAndQuery, Map<String, String> headers, byte[] body) throws IOException {
        return Http.answer(exchange("POST", pathAndQuery, headers, body, POST_TIMEOUT));
    }

    private HttpURLConnection exchange(
            String method, String pathAndQuery, Map<String, String> headers, byte @Nullable [] body, Duration timeout)
            throws IOException {
        URI uri = url.resolve(pathAndQuery);
        Optional<Token> needed = Token.neededFor(role, method, uri.getPath());
        HttpURLConnection connection = keys.caller(needed).open(uri, timeout);
        connection.setRequestMethod(method);
        connection.setRequestProperty("Accept", "application/json, */*;q=0.5");
        connection.setRequestProperty("Content-Type", "text/plain");
        headers.forEach(connection::setRequestProperty);
        try {
            if (body != null) {
                connection.setDoOutput(true);
                connection.setFixedLengthStreamingMode(body.length);
                try (OutputStream out = connection.getOutputStream()) {
                    out.write(body);
                }
            }
            checkAdmitted(connection.getResponseCode(), needed);
            return connection;
        } catch (SSLHandshakeException e) {
            if (e.getCause() instanceof CertificateException
                    || String.valueOf(e.getMessage()).contains("PKIX")) {
                throw new Problem("the certificate of " + url + " is not from the installation's authority, or not"
                        + " for that address. Name the right one with --client or --ca");
            }
            throw e;
        }
    }

    private void checkAdmitted(int status, Optional<Token> needed) {
        if (status == 401 || status == 403) {
            throw new Problem(url + " refused the request"
                    + needed.map(token -> ". It needs the installation's " + token.label()
                                    + " token: give it with --client, --token-file or SENSORLINE_TOKEN")
                            .orElse(""));
        }
    }
}

package io.sensorline.core.webhook;

import io.sensorline.core.settings.WebhookSettings;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The user's webhook. It makes one request when asked; the {@link Courier} decides when. Any thread may call it. */
public final class Webhook {
    /** Long, since a receiver that answers too late has had the notification, and is sent it again. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Address address;
    private final Dialect dialect;
    private @Nullable HttpClient client;

    private Webhook(Address address, Dialect dialect) {
        this.address = address;
        this.dialect = dialect;
    }

    /** Empty if none is set. */
    public static Optional<Webhook> of(WebhookSettings settings) {
        Dialect dialect = switch (settings.format()) {
            case JSON -> new PlainJson();
            case NTFY -> new Ntfy();
            case ALERTMANAGER -> new Alertmanager();
        };
        return Address.of(settings).map(address -> new Webhook(address, dialect));
    }

    /** Sends these, of which there is at least one, and returns once the receiver has taken them. */
    public void send(List<Notification> notifications) throws Undelivered, InterruptedException {
        HttpRequest request = dialect.post(address.request(), notifications, Instant.now())
                .header("User-Agent", "Sensorline")
                .timeout(PATIENCE)
                .build();
        int status;
        try {
            HttpResponse<InputStream> response = client().send(request, HttpResponse.BodyHandlers.ofInputStream());
            status = response.statusCode();
            // Unread, since it may be endless, or echo a secret.
            response.body().close();
        } catch (IOException | IllegalArgumentException e) {
            throw new Undelivered(why(e));
        }
        if (status / 100 != 2) {
            throw new Undelivered("answered " + status + advice(status));
        }
    }

    Dialect dialect() {
        return dialect;
    }

    /** Made on demand, since it takes a thread and loads the trusted certificates. It follows no redirect. */
    private synchronized HttpClient client() {
        if (client == null) {
            client =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        }
        return client;
    }

    /** By the failure's type alone, since its message may quote the URL. */
    private static String why(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnresolvedAddressException) {
                return "has a host name that does not resolve";
            }
            if (cause instanceof SSLException) {
                return "does not speak TLS, or has a certificate that this Java does not trust for that host";
            }
        }
        if (failure instanceof HttpTimeoutException) {
            return "did not answer within " + PATIENCE.toSeconds() + " s";
        }
        return failure instanceof ConnectException ? "takes no connection" : "gave no answer in HTTP";
    }

    private static String advice(int status) {
        return switch (status) {
            case 301, 302, 303, 307, 308 -> ", a redirect; set the URL that it leads to";
            case 401, 403 -> "; check its token";
            case 400, 404, 405, 415, 422 -> "; check its URL and format";
            default -> "";
        };
    }
}

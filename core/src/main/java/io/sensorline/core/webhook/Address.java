package io.sensorline.core.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.settings.WebhookSettings;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the webhook is, and its credentials. All of it is secret, so this is no record, which would print itself. */
public final class Address {
    private static final Pattern TOKEN = Pattern.compile("(?i:Bearer +)?([!-~]+)");

    private final URI uri;
    private final Optional<String> authorization;

    private Address(URI uri, Optional<String> authorization) {
        this.uri = uri;
        this.authorization = authorization;
    }

    /**
     * Empty if no webhook is set.
     *
     * @throws IllegalArgumentException whose message starts with the bad key, and quotes no secret
     */
    public static Optional<Address> of(WebhookSettings settings) {
        if (settings.url().isEmpty()) {
            if (settings.token().isPresent()) {
                throw new IllegalArgumentException("url: needs a value, since a token is set");
            }
            return Optional.empty();
        }
        URI uri = parse(settings.url().get().strip());
        Optional<String> basic = Optional.ofNullable(uri.getUserInfo()).map(Address::basic);
        Optional<String> bearer = settings.token().map(Address::bearer);
        if (basic.isPresent() && bearer.isPresent()) {
            throw new IllegalArgumentException("token: the URL has a user and password already; give only one");
        }
        boolean bare = uri.getRawPath().isEmpty() || uri.getRawPath().equals("/");
        if (bare && settings.format() == WebhookSettings.Format.NTFY) {
            throw new IllegalArgumentException("url: expected the topic at its end, as in https://ntfy.example/topic");
        }
        boolean alertmanager = settings.format() == WebhookSettings.Format.ALERTMANAGER;
        return Optional.of(
                new Address(alertmanager && bare ? uri.resolve("/api/v2/alerts") : uri, basic.or(() -> bearer)));
    }

    HttpRequest.Builder request() {
        HttpRequest.Builder request = HttpRequest.newBuilder(uri);
        authorization.ifPresent(value -> request.header("Authorization", value));
        return request;
    }

    private static URI parse(String url) {
        try {
            URI uri = URI.create(url);
            if (uri.getPort() <= 0xFFFF) {
                return HttpRequest.newBuilder(uri).build().uri();
            }
        } catch (IllegalArgumentException quotesTheUrl) {
            // Refused below, without it.
        }
        throw new IllegalArgumentException("url: expected http:// or https://, a host name without \"_\", "
                + "and spaces or a password's signs written with %");
    }

    private static String basic(String userAndPassword) {
        String pair = userAndPassword.contains(":") ? userAndPassword : userAndPassword + ":";
        return "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8));
    }

    private static String bearer(String token) {
        Matcher matcher = TOKEN.matcher(token.strip());
        if (!matcher.matches()) {
            throw new IllegalArgumentException("token: expected one word of ASCII letters, digits and signs");
        }
        return "Bearer " + matcher.group(1);
    }
}

package io.sensorline.core.settings;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where an MQTT broker listens. */
public record MqttAddress(String host, int port, boolean tls) {
    private static final Pattern URL = Pattern.compile(
            "(?:(?<plain>mqtt|tcp)://|(?<tls>mqtts|ssl)://)?"
                    + "(?:\\[(?<six>[\\p{XDigit}:.]+)]|(?<name>[\\w.-]+))(?::(?<port>\\d{1,5}))?/?",
            Pattern.CASE_INSENSITIVE);

    /** The refusal does not repeat the text, which may hold a password. */
    public static MqttAddress of(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (parts.matches()) {
            boolean tls = parts.group("tls") != null;
            int port = Integer.parseInt(requireNonNullElse(parts.group("port"), tls ? "8883" : "1883"));
            if (port >= 1 && port <= 65_535) {
                return new MqttAddress(requireNonNullElse(parts.group("name"), parts.group("six")), port, tls);
            }
        }
        throw new IllegalArgumentException("expected mqtt://HOST or mqtts://HOST, with or without a port; "
                + "the user name and the password have keys of their own");
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}

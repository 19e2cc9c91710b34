package io.sensorline.core.security;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a program or a person is to an installation. A certificate names one, and Kafka's rights follow from it. */
public enum Role {
    BROKER,
    SENSOR_GATEWAY,
    PRIORITY_ROUTER,
    METADATA_STREAM,
    ARCHIVE_SINK,
    /** People's own consumers. */
    READER,
    /** The command. */
    ADMIN;

    private static final Pattern SUBJECT = Pattern.compile("CN=[^,]+,OU=([a-z-]+)");

    public static List<Role> programs() {
        return List.of(BROKER, SENSOR_GATEWAY, PRIORITY_ROUTER, METADATA_STREAM, ARCHIVE_SINK);
    }

    /** The role of a name such as {@code broker-2} or {@code sensor-gateway}. */
    public static Optional<Role> ofName(String name) {
        return Stream.of(values())
                .filter(role -> name.equals(role.label()) || name.startsWith(role.label() + "-"))
                .findFirst();
    }

    /** The role in a certificate's subject, as {@link #subject} writes it. */
    public static Optional<Role> ofSubject(String subject) {
        Matcher parts = SUBJECT.matcher(subject);
        return parts.matches() ? ofName(parts.group(1)) : Optional.empty();
    }

    public String subject(String holder) {
        return "CN=" + holder + ",OU=" + label();
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package io.sensorline.fleet.api;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Reads query parameters. Each refusal names the parameter, and says what was expected. */
final class Arguments {
    static final int MAX_LIMIT = 10_000;

    private Arguments() {}

    static int limit(String text) {
        return number("limit", text, 1, MAX_LIMIT);
    }

    static int number(String name, String text, int least, int most) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw bad(name, "a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    /** The constant that is written so, in lower case and with hyphens. */
    static <T extends Enum<T>> T choice(String name, String text, Class<T> type) {
        Map<String, T> choices = new LinkedHashMap<>();
        EnumSet.allOf(type)
                .forEach(choice ->
                        choices.put(choice.name().toLowerCase(Locale.ROOT).replace('_', '-'), choice));
        T choice = choices.get(text);
        if (choice == null) {
            throw bad(name, "one of " + String.join(", ", choices.keySet()));
        }
        return choice;
    }

    static WebApplicationException bad(String name, String expected) {
        return refusal(Response.Status.BAD_REQUEST, name + ": expected " + expected);
    }

    static WebApplicationException refusal(Response.Status status, String error) {
        return new WebApplicationException(Response.status(status)
                .type(MediaType.APPLICATION_JSON)
                .entity(Map.of("error", error))
                .build());
    }
}

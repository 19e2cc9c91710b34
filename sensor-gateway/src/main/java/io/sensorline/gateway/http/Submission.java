package io.sensorline.gateway.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.formats.Options;
import io.sensorline.core.reading.Limits;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.UriInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The headers and query of a request that brings readings. */
public final class Submission {
    private static final Pattern MARK = Pattern.compile("(-?\\d{1,12}(:-?\\d{1,10})?)?");

    @HeaderParam("Content-Length")
    @Nullable
    Long length;

    @HeaderParam("Content-Encoding")
    @Nullable
    String encoding;

    @HeaderParam("Idempotency-Key")
    @Nullable
    String key;

    @QueryParam("after")
    @Nullable
    String after;

    @Context
    @Nullable
    UriInfo uri;

    /** Checks the request, before its body is read. */
    void check() {
        if (encoding != null && !isGzip() && !encoding.equalsIgnoreCase("identity")) {
            throw Refusal.of(415, "Content-Encoding: expected gzip, or a body that is not compressed");
        }
        if (key != null && !Limits.isName(key)) {
            throw Refusal.of(400, "Idempotency-Key: expected 1 to " + Limits.NAME_BYTES + " bytes");
        }
        if (!MARK.matcher(mark()).matches()) {
            throw Refusal.of(400, "after: expected the \"after\" of an earlier answer");
        }
    }

    boolean isGzip() {
        return "gzip".equalsIgnoreCase(encoding);
    }

    String mark() {
        return requireNonNullElse(after, "");
    }

    /** The query's options, unchecked. One that is repeated is a list. */
    Map<String, String> query() {
        Map<String, String> options = new HashMap<>();
        requireNonNull(uri).getQueryParameters().forEach((name, values) -> {
            if (Options.isKey(name)) {
                options.put(name, String.join("\n", values));
            }
        });
        return options;
    }

    Options options() {
        return checked(query());
    }

    static Options checked(Map<String, String> query) {
        try {
            return Options.of(query);
        } catch (IllegalArgumentException e) {
            throw Refusal.of(400, String.valueOf(e.getMessage()));
        }
    }
}

package io.sensorline.gateway.http;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.batch.Context;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.time.DateOrder;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import java.time.DateTimeException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The headers and query of a request that brings readings. */
public final class Submission {
    @HeaderParam("Content-Length")
    @Nullable
    Long length;

    @HeaderParam("Content-Encoding")
    @Nullable
    String encoding;

    @HeaderParam("Idempotency-Key")
    @Nullable
    String key;

    @QueryParam("zone")
    @Nullable
    String zone;

    @QueryParam("date-order")
    @Nullable
    String dateOrder;

    @QueryParam("after")
    @Nullable
    String after;

    /** Checks the request, before its body is read. */
    Context context(String source, boolean urgent, ZoneId siteZone) {
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw Refusal.of(415, "Content-Encoding: expected a body that is not compressed");
        }
        if (key != null && !Limits.isName(key)) {
            throw Refusal.of(400, "Idempotency-Key: expected 1 to " + Limits.NAME_BYTES + " bytes");
        }
        if (!mark().matches("(-?\\d{1,12}(:-?\\d{1,10})?)?")) {
            throw Refusal.of(400, "after: expected the \"after\" of an earlier answer");
        }
        return Context.lines(source, zoneOr(siteZone), order(), urgent);
    }

    String mark() {
        return requireNonNullElse(after, "");
    }

    private ZoneId zoneOr(ZoneId siteZone) {
        try {
            return zone == null ? siteZone : ZoneId.of(zone);
        } catch (DateTimeException e) {
            throw Refusal.of(400, "zone: expected a zone such as Europe/Madrid or UTC");
        }
    }

    private DateOrder order() {
        return switch (requireNonNullElse(dateOrder, "dmy")) {
            case "dmy" -> DateOrder.DMY;
            case "mdy" -> DateOrder.MDY;
            default -> throw Refusal.of(400, "date-order: expected dmy or mdy");
        };
    }
}

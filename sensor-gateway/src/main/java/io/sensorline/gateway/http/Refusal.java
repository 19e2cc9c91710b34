package io.sensorline.gateway.http;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Map;

/** Answers that accept nothing, each with its reason as {@code {"error": ...}}, and as the "message" that InfluxDB 2's clients show. */
final class Refusal {
    private Refusal() {}

    static WebApplicationException of(int status, String reason) {
        return new WebApplicationException(answer(status, reason).build());
    }

    /** The sender should keep its input, and try again. */
    static WebApplicationException busy(String reason) {
        return new WebApplicationException(
                answer(503, reason).header("Retry-After", 5).build());
    }

    private static Response.ResponseBuilder answer(int status, String reason) {
        return Response.status(status)
                .type(MediaType.APPLICATION_JSON)
                .entity(Map.of("error", reason, "message", reason));
    }
}

package io.sensorline.gateway.http;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Receipt;
import io.sensorline.gateway.screen.Intake;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** As much of InfluxDB's API as a client that writes needs. Databases, buckets and organisations mean nothing here. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class InfluxResource {
    /** The first release that had both write endpoints. Clients go by the number. */
    private static final String VERSION = "1.8-sensorline";

    private static final Map<String, String> OLD_PRECISIONS = Map.of("n", "ns", "u", "us", "µ", "us");

    private final Requests requests;

    InfluxResource(Requests requests) {
        this.requests = requests;
    }

    @POST
    @Path("/api/v2/write")
    public void writeV2(@BeanParam Submission submission, InputStream body) throws IOException, InterruptedException {
        write(submission, body);
    }

    /** Answers 204, or as InfluxDB does when it has kept only some points: 400, which no client sends again. */
    @POST
    @Path("/write")
    public void write(@BeanParam Submission submission, InputStream body) throws IOException, InterruptedException {
        Map<String, String> query = submission.query();
        query.remove(Options.PRECISION, "");
        query.computeIfPresent(Options.PRECISION, (_, unit) -> OLD_PRECISIONS.getOrDefault(unit, unit));
        query.put(Options.FORMAT, "influx");
        Receipt receipt =
                requests.accept(submission, body, "influx", Submission.checked(query), false, Intake.Pace.LIVE);
        if (receipt.rejected() > 0) {
            Receipt.Reject first = receipt.rejects().getFirst();
            throw Refusal.of(
                    400,
                    "partial write: line " + first.line() + ": " + first.cause() + " dropped=" + receipt.rejected());
        }
    }

    /** Telegraf creates its database before it writes. */
    @POST
    @Path("/query")
    public Map<String, Object> query(
            @QueryParam("q") @Nullable String inQuery, @FormParam("q") @Nullable String inForm) {
        String statement = requireNonNullElse(inQuery, requireNonNullElse(inForm, ""));
        if (!statement.strip().toUpperCase(Locale.ROOT).startsWith("CREATE DATABASE")) {
            throw Refusal.of(400, "a Sensorline gateway takes writes, and answers no queries");
        }
        return Map.of("results", List.of(Map.of("statement_id", 0)));
    }

    @GET
    @Path("/ping")
    public Response ping() {
        return Response.noContent().header("X-Influxdb-Version", VERSION).build();
    }

    @GET
    @Path("/health")
    public Map<String, Object> health() {
        return Map.of(
                "name",
                "sensorline",
                "status",
                "pass",
                "message",
                "ready for writes",
                "version",
                VERSION,
                "checks",
                List.of());
    }
}

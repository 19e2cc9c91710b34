package io.sensorline.fleet.api;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.security.Caller;
import io.sensorline.core.settings.Settings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Passes the dashboard's questions on to archive-sink, so that the page talks to its own origin alone. */
@Path("/api/readings")
@Tag(name = "Over a period")
public class HistoryRelay {
    private static final Duration CONNECT = Duration.ofSeconds(2);
    private static final Duration ANSWER = Duration.ofSeconds(20);
    private static final int MOST_BYTES = 2 << 20;

    private final Optional<URI> history;
    private final Caller caller;

    /** A PC that is off must not take up every thread, nor large answers the heap. */
    private final Semaphore places = new Semaphore(4);

    HistoryRelay(Settings settings) {
        history = settings.fleet().historyUrl();
        caller = Caller.of(settings);
    }

    @GET
    @Operation(summary = "archive-sink's /api/readings, with the same parameters and answer, up to 2 MB")
    public Response readings(@Context UriInfo request) {
        URI base = history.orElseThrow(() -> unavailable("set sensorline.fleet.history-url to archive-sink's address"));
        if (!places.tryAcquire()) {
            throw unavailable("too many charts are being drawn; try again in a moment");
        }
        try {
            return ask(base.resolve("/api/readings?"
                    + requireNonNullElse(request.getRequestUri().getRawQuery(), "")));
        } catch (IOException e) {
            throw unavailable(
                    "archive-sink does not answer at " + base + " (" + e.getMessage() + "). Its PC may be off");
        } finally {
            places.release();
        }
    }

    private Response ask(URI uri) throws IOException {
        HttpURLConnection connection = caller.open(uri, ANSWER);
        connection.setConnectTimeout((int) CONNECT.toMillis());
        int status = connection.getResponseCode();
        if (!Set.of(200, 400, 503).contains(status)) {
            connection.disconnect();
            throw unavailable("archive-sink answered " + status);
        }
        try (InputStream in = status == 200 ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] body = in == null ? new byte[0] : in.readNBytes(MOST_BYTES + 1);
            if (body.length > MOST_BYTES) {
                throw Arguments.bad("step", "one that gives less than 2 MB; ask archive-sink itself for more");
            }
            return Response.status(status)
                    .type(MediaType.APPLICATION_JSON)
                    .entity(body)
                    .build();
        }
    }

    private static WebApplicationException unavailable(String why) {
        return Arguments.refusal(Response.Status.SERVICE_UNAVAILABLE, why);
    }
}

package io.sensorline.archive.api;

import io.sensorline.archive.query.BadQuery;
import io.sensorline.archive.query.Parameters;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.archive.store.Snapshot;
import io.sensorline.core.records.Json;
import io.sensorline.core.settings.Settings;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.Map;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** History's API. */
@Path("/api")
public class HistoryResource {
    private static final Logger LOG = LoggerFactory.getLogger(HistoryResource.class);
    private static final int BUFFER_BYTES = 256 << 10;

    private final Desk desk;
    private final ZoneId zone;

    HistoryResource(Desk desk, Settings settings) {
        this.desk = desk;
        zone = settings.zone();
    }

    @GET
    @Path("/readings")
    @Produces(MediaType.APPLICATION_JSON)
    public Response readings(UriInfo uri) throws IOException, InterruptedException {
        Parameters given = new Parameters(uri.getQueryParameters());
        Selection selection = Selection.of(given, zone);
        Step step = given.one("step").map(Step::parse).orElse(null);
        return Response.ok(
                        desk.query((snapshot, complete) -> Json.write(Answer.of(snapshot, complete, selection, step))))
                .build();
    }

    @GET
    @Path("/export")
    public void export(UriInfo uri, HttpServerResponse response) throws IOException, InterruptedException {
        Export export = Export.of(uri.getQueryParameters(), zone);
        try {
            desk.export((snapshot, complete) -> send(export, snapshot, response));
        } catch (IOException | RuntimeException e) {
            if (!response.headWritten()) {
                response.setChunked(false);
                throw e;
            }
            LOG.warn("An export was cut off: {}", e.getMessage());
            response.reset();
        }
    }

    private long send(Export export, Snapshot snapshot, HttpServerResponse response) throws IOException, SQLException {
        long readings = snapshot.count(export.selection(), Long.MAX_VALUE);
        export.checkRoom(readings, desk.spareBytes());
        response.putHeader("Content-Type", export.format().mediaType)
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Sensorline-Readings", Long.toString(readings))
                .putHeader(
                        "Sensorline-Unreadable-Lines",
                        Long.toString(snapshot.totals().unreadable()));
        OutputStream out = new BufferedOutputStream(new Download(response), BUFFER_BYTES);
        export.write(snapshot, readings, out);
        out.flush();
        response.end();
        return readings;
    }

    @ServerExceptionMapper
    Response refuse(BadQuery bad) {
        return error(Response.Status.BAD_REQUEST, bad).build();
    }

    @ServerExceptionMapper
    Response putOff(Unavailable unavailable) {
        return error(Response.Status.SERVICE_UNAVAILABLE, unavailable)
                .header("Retry-After", unavailable.isPassing() ? 1 : null)
                .build();
    }

    private static Response.ResponseBuilder error(Response.Status status, RuntimeException reason) {
        return Response.status(status)
                .type(MediaType.APPLICATION_JSON)
                .entity(Map.of("error", String.valueOf(reason.getMessage())));
    }
}

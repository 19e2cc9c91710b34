package io.sensorline.archive.api;

import io.sensorline.archive.query.BadQuery;
import io.sensorline.archive.query.Parameters;
import io.sensorline.archive.query.Selection;
import io.sensorline.archive.query.Step;
import io.sensorline.core.records.Json;
import io.sensorline.core.settings.Settings;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * History's API. These are plain routes because an answer that fails half way must end in a broken connection, and the
 * REST layer ends every answer itself.
 */
@Singleton
final class Routes {
    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
    private static final int BUFFER_BYTES = 256 << 10;

    private interface Endpoint {
        void answer(Map<String, List<String>> query, HttpServerResponse response)
                throws IOException, InterruptedException;
    }

    private final Desk desk;
    private final ZoneId zone;
    private final ExecutorService workers;

    Routes(Desk desk, Settings settings, ExecutorService workers) {
        this.desk = desk;
        this.workers = workers;
        zone = settings.zone();
    }

    void add(@Observes Router router) {
        router.get("/api/readings").handler(request -> take(request, this::readings));
        router.get("/api/export").handler(request -> take(request, this::export));
    }

    private void readings(Map<String, List<String>> query, HttpServerResponse response)
            throws IOException, InterruptedException {
        Parameters given = new Parameters(query);
        Selection selection = Selection.of(given, zone);
        Step step = given.one("step").map(Step::parse).orElse(null);
        end(response, 200, desk.query((snapshot, complete) -> Answer.of(snapshot, complete, selection, step)));
    }

    private void export(Map<String, List<String>> query, HttpServerResponse response)
            throws IOException, InterruptedException {
        Export export = Export.of(query, zone);
        desk.export((snapshot, _) -> {
            long readings = snapshot.count(export.selection(), Long.MAX_VALUE);
            export.checkRoom(readings, desk.spareBytes());
            response.putHeader("Content-Type", export.format().mediaType)
                    .putHeader("Sensorline-Readings", Long.toString(readings))
                    .putHeader(
                            "Sensorline-Unreadable-Lines",
                            Long.toString(snapshot.totals().unreadable()));
            OutputStream out = new BufferedOutputStream(new Download(response), BUFFER_BYTES);
            export.write(snapshot, readings, out);
            out.flush();
            return response.end();
        });
    }

    private void take(RoutingContext request, Endpoint endpoint) {
        MultiMap parameters = request.queryParams();
        Map<String, List<String>> query =
                parameters.names().stream().collect(Collectors.toMap(name -> name, parameters::getAll));
        HttpServerResponse response = request.response().putHeader("X-Content-Type-Options", "nosniff");
        workers.execute(() -> {
            try {
                endpoint.answer(query, response);
            } catch (IOException | InterruptedException | RuntimeException e) {
                fail(response, e);
            }
        });
    }

    private static void fail(HttpServerResponse response, Exception failure) {
        String message = String.valueOf(failure.getMessage());
        if (response.headWritten()) {
            LOG.warn("An export was cut off: {}", message);
            response.reset();
            return;
        }
        int status = 400;
        if (failure instanceof Unavailable unavailable) {
            status = 503;
            if (unavailable.isPassing()) {
                response.putHeader("Retry-After", "1");
            }
        } else if (!(failure instanceof BadQuery)) {
            status = 500;
            LOG.error("A request to history failed", failure);
        }
        end(response, status, Map.of("error", message));
    }

    private static void end(HttpServerResponse response, int status, Object body) {
        response.setStatusCode(status)
                .putHeader("Content-Type", "application/json")
                .end(Buffer.buffer(Json.write(body)));
    }
}

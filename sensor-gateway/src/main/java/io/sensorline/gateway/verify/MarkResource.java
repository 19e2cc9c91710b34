package io.sensorline.gateway.verify;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Device;
import io.sensorline.core.batch.Lane;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.time.DateOrder;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.SpoolFull;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Spools one marked reading in each lane. */
@Path("/api/marks")
public class MarkResource {
    private final Intake intake;
    private final Device device;

    MarkResource(Intake intake, Device device) {
        this.intake = intake;
        this.device = device;
    }

    /** Answers with the gateway's name. */
    @POST
    public Response mark(@QueryParam("mark") long mark) {
        List<Piece> pieces = new ArrayList<>();
        for (Lane lane : Lane.values()) {
            LineWriter line = new LineWriter(ZoneOffset.UTC);
            line.write(Marker.reading(lane, mark, Instant.now()));
            Context context = Context.lines(Marker.SOURCE, ZoneOffset.UTC, DateOrder.DMY, lane == Lane.EXPRESS);
            pieces.addAll(intake.imported(line.take(), context, "").pieces());
        }
        try {
            intake.accept(pieces, List.of());
            return Response.accepted(device).build();
        } catch (SpoolFull e) {
            return Response.status(503)
                    .entity(Map.of("error", String.valueOf(e.getMessage())))
                    .build();
        }
    }
}

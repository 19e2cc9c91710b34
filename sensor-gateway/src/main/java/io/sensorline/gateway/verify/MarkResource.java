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
import java.util.stream.Stream;

/** Spools one marked reading in each lane. */
@Path("/api/marks")
public class MarkResource {
    private final Intake intake;
    private final Device device;

    MarkResource(Intake intake, Device device) {
        this.intake = intake;
        this.device = device;
    }

    /** Answers with the gateway's name. Filler is so many ordinary readings instead, numbered from the mark. */
    @POST
    public Response mark(@QueryParam("mark") long mark, @QueryParam("filler") int filler) {
        if (filler < 0 || filler > Marker.MOST_FILLER) {
            return Response.status(400)
                    .entity(Map.of("error", "filler: expected 0 to " + Marker.MOST_FILLER))
                    .build();
        }
        List<Piece> pieces = new ArrayList<>();
        if (filler > 0) {
            pieces.addAll(pieces(Lane.ORDINARY, Marker.FILLER, mark, filler));
        } else {
            Stream.of(Lane.values()).forEach(lane -> pieces.addAll(pieces(lane, lane.word(), mark, 1)));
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

    private List<Piece> pieces(Lane lane, String metric, long firstMark, int count) {
        LineWriter lines = new LineWriter(ZoneOffset.UTC);
        Instant now = Instant.now();
        for (int i = 0; i < count; i++) {
            lines.write(Marker.reading(metric, firstMark + i, now));
        }
        Context context = Context.lines(Marker.SOURCE, ZoneOffset.UTC, DateOrder.DMY, lane == Lane.EXPRESS);
        return intake.imported(lines.take(), context, "").pieces();
    }
}

package io.sensorline.fleet;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.fleet.store.FleetQueries;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fleet API. */
@Path("/api")
public class FleetResource {
    private static final int MAX_LIMIT = 10_000;

    private final FleetQueries fleet;

    FleetResource(FleetQueries fleet) {
        this.fleet = fleet;
    }

    @GET
    @Path("/gateways")
    public List<FleetQueries.Gateway> gateways() {
        return fleet.gateways();
    }

    @GET
    @Path("/sensors")
    public List<FleetQueries.Sensor> sensors(
            @QueryParam("gateway") @Nullable String gateway,
            @QueryParam("after") @Nullable String after,
            @QueryParam("limit") @DefaultValue("10000") String limit) {
        return fleet.sensors(gateway, requireNonNullElse(after, ""), checked(limit));
    }

    @GET
    @Path("/batches")
    public List<FleetQueries.Batch> batches(
            @QueryParam("gateway") @Nullable String gateway, @QueryParam("limit") @DefaultValue("100") String limit) {
        return fleet.batches(gateway, checked(limit));
    }

    private static int checked(String limit) {
        if (!limit.matches("[1-9]\\d{0,4}") || Integer.parseInt(limit) > MAX_LIMIT) {
            throw new WebApplicationException(Response.status(Response.Status.BAD_REQUEST)
                    .entity(Map.of("error", "limit: expected a whole number from 1 to " + MAX_LIMIT))
                    .build());
        }
        return Integer.parseInt(limit);
    }
}

package io.sensorline.fleet.api;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.fleet.cluster.Recent;
import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Gateway;
import io.sensorline.fleet.state.GatewayFacts;
import io.sensorline.fleet.state.SensorFacts;
import io.sensorline.fleet.store.Batches;
import io.sensorline.fleet.store.FleetStore;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** What has been seen, without judgement. */
@Path("/api")
@Tag(name = "Facts")
public class FactsResource {
    private final Fleet fleet;
    private final FleetStore store;
    private final Present present;
    private final Recent recent;

    FactsResource(Fleet fleet, FleetStore store, Present present, Recent recent) {
        this.fleet = fleet;
        this.store = store;
        this.present = present;
        this.recent = recent;
    }

    @GET
    @Path("/gateways")
    @Operation(summary = "Each gateway's totals and last heartbeat, by name")
    public List<GatewayFacts> gateways() {
        synchronized (fleet) {
            return fleet.gateways().stream().map(Gateway::facts).toList();
        }
    }

    @GET
    @Path("/sensors")
    @Operation(summary = "Each sensor's totals and latest values, by id")
    public List<SensorFacts> sensors(
            @QueryParam("gateway") @Nullable String gateway,
            @QueryParam("after") @Parameter(description = "The last id of the previous page") @Nullable String after,
            @QueryParam("limit") @DefaultValue("10000") String limit) {
        return present.facts(gateway, requireNonNullElse(after, ""), Arguments.limit(limit));
    }

    @GET
    @Path("/batches")
    @Operation(summary = "The latest batches' metadata records, less their sensors, newest first")
    public List<Batches.Batch> batches(
            @QueryParam("gateway") @Nullable String gateway, @QueryParam("limit") @DefaultValue("100") String limit) {
        synchronized (fleet) {
            return store.batches().latest(gateway, Arguments.limit(limit));
        }
    }

    @POST
    @Path("/save")
    @Operation(summary = "Has what has been read saved within a second, and Kafka told so")
    @APIResponse(responseCode = "202", description = "The save is due")
    public Response save() {
        store.hurry();
        return Response.accepted().build();
    }

    @GET
    @Path("/rejects")
    @Operation(summary = "The latest rejected lines with their causes, newest first")
    public List<Recent.Reject> rejects() {
        return recent.rejects();
    }
}

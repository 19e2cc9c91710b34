package io.sensorline.fleet.api;

import static java.util.Objects.requireNonNull;

import io.sensorline.fleet.questions.Present;
import io.sensorline.fleet.questions.RuleCheck;
import io.sensorline.fleet.questions.SensorStatus;
import io.sensorline.fleet.state.Retired;
import io.sensorline.fleet.state.State;
import io.sensorline.fleet.watch.Overview;
import io.sensorline.fleet.watch.Overviews;
import io.sensorline.fleet.watch.Retirement;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** How the fleet stands now. */
@Path("/api")
@Tag(name = "Now")
public class PresentResource {
    private final Overviews overviews;
    private final Present present;
    private final RuleCheck rules;
    private final Retirement retirement;

    PresentResource(Overviews overviews, Present present, RuleCheck rules, Retirement retirement) {
        this.overviews = overviews;
        this.present = present;
        this.rules = rules;
        this.retirement = retirement;
    }

    @GET
    @Path("/overview")
    @Operation(summary = "Problems, alarms, the share reporting, gateways, brokers and stages")
    public Overview overview() {
        return overviews.now();
    }

    @GET
    @Path("/roster")
    @Operation(summary = "Sensors with their states, the worst first")
    public Present.Page roster(
            @QueryParam("q") @Parameter(description = "Part of an id, a gateway or a metric") @DefaultValue("")
                    String text,
            @QueryParam("state")
                    @Parameter(description = "silent, never, away, reporting, idle or retired; or late")
                    @DefaultValue("")
                    String state,
            @QueryParam("skip") @DefaultValue("0") String skip,
            @QueryParam("limit") @DefaultValue("100") String limit) {
        boolean late = state.equals("late");
        Set<State> wanted = late || state.isEmpty()
                ? EnumSet.allOf(State.class)
                : Set.of(Arguments.choice("state", state, State.class));
        return present.search(
                text, wanted::contains, late, Arguments.number("skip", skip, 0, 1_000_000), Arguments.limit(limit));
    }

    @GET
    @Path("/sensor")
    @Operation(summary = "One sensor with its state")
    public SensorStatus sensor(@QueryParam("id") @Parameter(required = true) @Nullable String id) {
        if (id == null) {
            throw Arguments.bad("id", "a sensor's id");
        }
        return present.sensor(id).orElseThrow(() -> unknown("sensor", id));
    }

    @GET
    @Path("/rules")
    @Operation(summary = "Each rule, with a problem if its metric or its sensors have never been seen")
    public List<RuleCheck.Finding> rules() {
        return rules.findings();
    }

    @PUT
    @Path("/retired")
    @Operation(summary = "Retires a sensor, or a gateway with its sensors, until it is heard from again")
    public void retire(@QueryParam("sensor") @Nullable String sensor, @QueryParam("gateway") @Nullable String gateway) {
        setRetired(sensor, gateway, true);
    }

    @DELETE
    @Path("/retired")
    @Operation(summary = "Expects a retired sensor or gateway again")
    public void recall(@QueryParam("sensor") @Nullable String sensor, @QueryParam("gateway") @Nullable String gateway) {
        setRetired(sensor, gateway, false);
    }

    private void setRetired(@Nullable String sensor, @Nullable String gateway, boolean retire) {
        if ((sensor == null) == (gateway == null)) {
            throw Arguments.bad("sensor or gateway", "just one of the two");
        }
        String name = requireNonNull(sensor == null ? gateway : sensor);
        if (!retirement.set(sensor == null ? Retired.Kind.GATEWAY : Retired.Kind.SENSOR, name, retire)) {
            throw unknown(sensor == null ? "gateway" : "sensor", name);
        }
    }

    private static WebApplicationException unknown(String kind, String name) {
        return Arguments.refusal(Response.Status.NOT_FOUND, "no " + kind + " is called \"" + name + "\"");
    }
}

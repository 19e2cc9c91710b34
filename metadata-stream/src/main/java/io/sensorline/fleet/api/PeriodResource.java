package io.sensorline.fleet.api;

import io.sensorline.core.settings.Settings;
import io.sensorline.fleet.questions.Attendance;
import io.sensorline.fleet.questions.Shares;
import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Judge;
import io.sensorline.fleet.store.FleetStore;
import io.sensorline.fleet.store.Quality;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** How the fleet did over a period. */
@Path("/api")
@Tag(name = "Over a period")
public class PeriodResource {
    private final Fleet fleet;
    private final Shares shares;
    private final Attendance attendance;
    private final Quality quality;
    private final ZoneId zone;

    PeriodResource(Fleet fleet, Judge judge, FleetStore store, Settings settings) {
        this.fleet = fleet;
        zone = settings.zone();
        shares = new Shares(fleet, judge, store.hours(), zone);
        attendance = new Attendance(fleet, judge, store.hours());
        quality = store.quality();
    }

    @GET
    @Path("/share")
    @Operation(summary = "What share of the fleet reported, by hour and by hour of the day, and when it dropped")
    public Shares.Share share(@BeanParam PeriodArguments period) {
        return shares.over(period.period(zone), Instant.now());
    }

    @GET
    @Path("/attendance")
    @Operation(summary = "The sensors that never reported, went silent, or were always late")
    public Attendance.Lists attendance(
            @BeanParam PeriodArguments period, @QueryParam("limit") @DefaultValue("1000") String limit) {
        return attendance.over(period.period(zone), Arguments.limit(limit));
    }

    @GET
    @Path("/quality")
    @Operation(summary = "Batch sizes, compression, parse time, share parsed, and the causes of rejects")
    public List<Quality.Figures> quality(
            @BeanParam PeriodArguments period,
            @QueryParam("by")
                    @Parameter(description = "gateway, device-type, firmware or format")
                    @DefaultValue("gateway")
                    String by) {
        synchronized (fleet) {
            return quality.of(Arguments.choice("by", by, Quality.By.class), period.period(zone));
        }
    }
}

package io.sensorline.gateway.i2c.scan;

import io.sensorline.core.batch.Device;
import io.sensorline.core.intake.ScanOrder;
import io.sensorline.core.records.Json;
import io.sensorline.gateway.i2c.Buses;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;

/** Scans a bus for {@code sensorline scan}. */
@Path("/api/scan")
public class ScanResource {
    private final Device device;
    private final Buses buses;

    ScanResource(Device device, Buses buses) {
        this.device = device;
        this.buses = buses;
    }

    @GET
    public Response scan(@QueryParam("bus") @DefaultValue("1") String bus) throws InterruptedException {
        return scan(bus, List.of());
    }

    /** A POST, since it writes to chips that only the caller says are multiplexers. */
    @POST
    public Response scan(
            @QueryParam("bus") @DefaultValue("1") String bus, @QueryParam("multiplexer") List<String> multiplexers)
            throws InterruptedException {
        ScanOrder order;
        try {
            order = ScanOrder.of(bus, multiplexers);
        } catch (IllegalArgumentException e) {
            return answer(Response.Status.BAD_REQUEST, Map.of("error", String.valueOf(e.getMessage())));
        }
        Sweep sweep = new Sweep(buses.bus(order.bus()), order.multiplexers(), buses.sensorsOn(order.bus()));
        return answer(Response.Status.OK, sweep.run(device.gateway(), order.bus()));
    }

    private static Response answer(Response.Status status, Object body) {
        return Response.status(status)
                .type(MediaType.APPLICATION_JSON_TYPE)
                .entity(Json.write(body))
                .build();
    }
}

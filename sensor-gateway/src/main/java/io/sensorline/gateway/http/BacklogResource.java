package io.sensorline.gateway.http;

import io.sensorline.core.batch.Device;
import io.sensorline.core.intake.Backlog;
import io.sensorline.gateway.spool.Spool;
import io.sensorline.gateway.spool.Usage;
import io.sensorline.gateway.tail.Follower;
import io.sensorline.service.loop.Loops;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.io.IOException;

/** Says what the gateway has yet to hand to Kafka, for {@code status} and {@code drain}. */
@Path("/api/backlog")
public class BacklogResource {
    private final Device device;
    private final Spool spool;
    private final Follower follower;
    private final Loops loops;

    BacklogResource(Device device, Spool spool, Follower follower, Loops loops) {
        this.device = device;
        this.spool = spool;
        this.follower = follower;
        this.loops = loops;
    }

    @GET
    public Backlog backlog() throws IOException {
        // Files first: lines that move on meanwhile are then counted twice, and not missed.
        Follower.Left left = follower.left();
        Usage usage = spool.usage();
        return new Backlog(
                device.gateway(),
                usage.lines() + usage.heldLines(),
                usage.bytes(),
                spool.limitBytes(),
                left.unreadBytes(),
                left.unfinishedBytes(),
                loops.problems());
    }
}

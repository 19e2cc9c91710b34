package io.sensorline.gateway.http;

import io.sensorline.core.batch.Context;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.reading.Limits;
import io.sensorline.gateway.screen.Intake;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import org.jboss.resteasy.reactive.ResponseStatus;

/** Takes input of any format, whatever its content type, and answers 202 once it is in the spool. */
@Path("/readings")
@Produces(MediaType.APPLICATION_JSON)
public class ReadingsResource {
    private final Requests requests;

    ReadingsResource(Requests requests) {
        this.requests = requests;
    }

    @POST
    @ResponseStatus(202)
    public Receipt readings(@BeanParam Submission submission, InputStream body)
            throws IOException, InterruptedException {
        return live(submission, false, body);
    }

    @POST
    @Path("/priority")
    @ResponseStatus(202)
    public Receipt priority(@BeanParam Submission submission, InputStream body)
            throws IOException, InterruptedException {
        return live(submission, true, body);
    }

    @POST
    @Path("/import")
    @ResponseStatus(202)
    public Receipt imported(
            @BeanParam Submission submission,
            @QueryParam("name") @DefaultValue("unnamed") String name,
            InputStream body)
            throws IOException, InterruptedException {
        if (!Limits.isName(name)) {
            throw Refusal.of(400, "name: expected 1 to " + Limits.NAME_BYTES + " bytes without control characters");
        }
        return requests.accept(
                submission, body, Context.IMPORT + name, submission.options(), false, Intake.Pace.IMPORT);
    }

    private Receipt live(Submission submission, boolean urgent, InputStream body)
            throws IOException, InterruptedException {
        return requests.accept(submission, body, "http", submission.options(), urgent, Intake.Pace.LIVE);
    }
}

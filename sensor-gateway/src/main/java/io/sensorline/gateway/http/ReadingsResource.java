package io.sensorline.gateway.http;

import io.sensorline.core.batch.Context;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.reading.Limits;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.screen.Screened;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.jboss.resteasy.reactive.ResponseStatus;

/** Takes lines, whatever content type they are sent as, and answers 202 once they are in the spool. */
@Path("/readings")
@Produces(MediaType.APPLICATION_JSON)
public class ReadingsResource {
    private final Intake intake;
    private final Bodies bodies;
    private final Requests requests;

    ReadingsResource(Intake intake, Bodies bodies, Requests requests) {
        this.intake = intake;
        this.bodies = bodies;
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
        Context context = submission.context("import:" + name, false, intake.zone());
        return accept(submission, body, bytes -> intake.imported(bytes, context, submission.mark()));
    }

    private Receipt live(Submission submission, boolean urgent, InputStream body)
            throws IOException, InterruptedException {
        Context context = submission.context("http", urgent, intake.zone());
        return accept(submission, body, bytes -> intake.screen(bytes, context, true, submission.mark()));
    }

    private Receipt accept(Submission submission, InputStream body, Function<byte[], Screened> screen)
            throws IOException, InterruptedException {
        return bodies.read(body, submission.length, bytes -> {
            // A sender whose input may have been cut short must not hear that all is well.
            if (submission.length != null && bytes.length != submission.length) {
                throw Refusal.of(400, "expected a body of " + submission.length + " bytes, found " + bytes.length);
            }
            return requests.accept(submission.key, bytes, () -> screen.apply(bytes));
        });
    }
}

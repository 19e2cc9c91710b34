package io.sensorline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Http;
import io.sensorline.cli.probe.Target;
import io.sensorline.cli.verify.Verification;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tries an installation from end to end. */
@Command(
        name = "verify",
        description = "Send marked readings through each gateway, follow them to the priority topic and the archive, "
                + "and name the step that is broken. They are not archived or counted, and notify nobody.")
final class Verify implements Callable<Integer> {
    @Mixin
    Reach reach = new Reach();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long they may take. Default: 60")
    int timeout = 60;

    @Option(names = "--notify", description = "Also have a router send a test notification to the webhook.")
    boolean notify;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Target target = reach.target(Role.SENSOR_GATEWAY);
        boolean passed = new Verification(target).run(Duration.ofSeconds(timeout), System.out);
        if (notify) {
            passed &= notifies(target.one(Role.PRIORITY_ROUTER));
        }
        if (!passed) {
            throw new Problem("the installation is broken at the steps marked FAILED");
        }
        System.out.println("Verified.");
        return 0;
    }

    private static boolean notifies(Endpoint router) throws IOException {
        Http answer = router.post("/api/alarms/test", Map.of(), new byte[0]);
        boolean taken = answer.status() == 200;
        System.out.println("webhook");
        System.out.println((taken ? "  ok      " : "  FAILED  ")
                + answer.as(JsonNode.class).path("message").asText());
        return taken;
    }
}

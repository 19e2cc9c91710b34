package io.sensorline.cli.probe;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.cli.console.Problem;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a process says of itself.
 *
 * @param problems what holds it up, which it may have even when ready
 */
public record Health(boolean ready, List<String> problems) {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    public static Health of(Endpoint process) {
        try {
            Http answer = process.get("/q/health/ready", TIMEOUT);
            List<String> problems = new ArrayList<>();
            for (JsonNode check : answer.as(JsonNode.class).path("checks")) {
                boolean down = !check.path("status").asText().equals("UP");
                if (down && check.path("data").isEmpty()) {
                    problems.add(check.path("name").asText() + ": down");
                }
                for (Map.Entry<String, JsonNode> datum : check.path("data").properties()) {
                    String state = datum.getValue().asText();
                    if (!state.equals("ok")
                            && (down || check.path("name").asText().equals("loops-working"))) {
                        problems.add(datum.getKey() + ": " + state);
                    }
                }
            }
            return new Health(answer.status() == 200, problems);
        } catch (IOException e) {
            return new Health(false, List.of("it does not answer"));
        }
    }

    /** Silence is not death: a slow machine is silent while a process starts. */
    public static boolean saysItIsDead(Endpoint process) {
        try {
            Http answer = process.get("/q/health/live", TIMEOUT);
            return answer.status() == 503
                    && answer.as(JsonNode.class).path("status").asText().equals("DOWN");
        } catch (IOException | Problem e) {
            return false;
        }
    }
}

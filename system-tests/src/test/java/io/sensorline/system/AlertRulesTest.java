package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class AlertRulesTest {
    @Test
    void promtoolPassesEveryCase() throws Exception {
        Monitoring.assertPromtoolAccepts("", "test", "rules", "alerts.test.yaml");
    }

    @Test
    void everyAlertFiresInOneCaseIsQuietInAnotherAndIsInTheRunbook() throws Exception {
        List<JsonNode> cases = Monitoring.yaml("alerts.test.yaml").findParents("alertname");
        List<String> runbook = Files.readAllLines(Sensorline.CHECKOUT.resolve("docs/runbook.md"));

        assertThat(Monitoring.yaml("alerts.yaml").findParents("alert"))
                .isNotEmpty()
                .allSatisfy(rule -> {
                    String name = rule.path("alert").asText();
                    assertThat(cases.stream()
                                    .filter(each ->
                                            each.path("alertname").asText().equals(name))
                                    .map(each -> each.path("exp_alerts").isEmpty()))
                            .contains(true, false);
                    assertThat(runbook).contains("## " + name);
                    assertThat(rule.at("/annotations/runbook").asText())
                            .isEqualTo("docs/runbook.md#" + name.toLowerCase(Locale.ROOT));
                });
    }
}

package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class BenchIT {
    @Test
    void anInstallationIsMeasuredAndItsArchiveIsLeftAlone() throws Exception {
        try (Sensorline site = new Sensorline().up("")) {
            assertThat(site.succeed("bench", "--dir", "data", "--lines", "30000"))
                    .containsPattern("\\| 20 \\| [\\d.]+ / .* \\| [\\d.]+ / .* \\| [\\d.,]+ / ")
                    .contains("A backlog of 30,000 readings passed");
            assertThat(site.succeed("bench", "--url", "http://127.0.0.1:" + site.portBase, "--lines", "1000"))
                    .contains("Only a gateway is known", "A backlog of 1,000 readings passed");
            site.succeed("drain");

            assertThat(site.archived()).isEmpty();
            assertThat(Sensorline.http(site.portBase + 2, "/api/sensors", null).body())
                    .isEqualTo("[]");
        }
    }

    @Test
    void aSuiteRunsOnItsOwnProcessesAndLeavesOnlyItsReport() throws Exception {
        try (Sensorline site = new Sensorline()) {
            site.succeed("bench", "history", "--lines", "30000");

            assertThat(site.home.resolve("bench/report.md"))
                    .content()
                    .contains("930,000 readings", "| the fleet's monthly mean, ms | at most 1,000 |");
            assertThat(site.home.resolve("bench").toFile().list()).containsExactly("report.md");
        }
    }
}

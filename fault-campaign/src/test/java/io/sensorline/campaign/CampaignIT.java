package io.sensorline.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A short campaign. Without root it keeps the faults of processes, and leaves out the rest. */
class CampaignIT {
    @Test
    void losesAndRepeatsNothing(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path dir) throws Exception {
        String faults = "kill-router-in-transaction,power-controller";

        Run run = Run.of(dir, "--seed", "1", "--rate", "3000", "--only", faults);

        assertThat(run.status()).as(run.report()).isZero();
        assertThat(run.report()).contains("passed", " 0 lost, 0 repeated", "| kill-router-in-transaction | 1 |");
        assertThat(run.report())
                .containsAnyOf("| power-controller | 1 |", "Left out, for want of root: power-controller.");
        assertThat(dir.resolve("run/machines")).doesNotExist();
    }
}

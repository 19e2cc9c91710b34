package io.sensorline.campaign.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.campaign.faults.Fault;
import io.sensorline.campaign.judge.Finding;
import io.sensorline.campaign.judge.Place;
import io.sensorline.campaign.judge.Verdict;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Fault CUT = new Fault("cut", Fault.Kind.POWER, 1, _ -> {});
    private static final Fault KILL = new Fault("kill", Fault.Kind.PROCESS, 1, _ -> {});

    @Test
    void sumsUpEachKindOfFault() {
        Report report = report(0, List.of());

        assertThat(report.passed()).isTrue();
        assertThat(report.markdown())
                .contains("seed 3: passed")
                .contains("5 faults, 4 of them power cuts, and 1,000 readings in 60 s: 0 lost, 0 repeated.")
                .contains("| cut | 4 | 3.0 s | 9.0 s | 4 | 8 | 0 |")
                .contains("| kill | 1 | 5.0 s | 5.0 s | 1 | 2 | 0 |");
    }

    @Test
    void failsOnALossInTheArchiveAlone() {
        assertThat(report(2, List.of()).markdown()).contains("FAILED", "2 lost");
    }

    @Test
    void failsOnAProblemThoughNothingIsLost() {
        assertThat(report(0, List.of("it stuck")).markdown()).contains("FAILED", "- it stuck");
    }

    private static Report report(long lostInArchive, List<String> problems) {
        Verdict verdict = new Verdict(
                List.of(
                        new Finding(Place.READINGS, 1000, 0, 0, 0, List.of()),
                        new Finding(Place.ARCHIVE, 1000, lostInArchive, 0, 0, List.of())),
                0);
        List<Outcome> outcomes =
                List.of(outcome(CUT, 9), outcome(CUT, 2), outcome(KILL, 5), outcome(CUT, 1), outcome(CUT, 4));
        return new Report(3, Duration.ofMinutes(1), outcomes, List.of(), verdict, problems);
    }

    private static Outcome outcome(Fault fault, int pauseSeconds) {
        return new Outcome(fault, Duration.ofSeconds(pauseSeconds), 1, 2, 0);
    }
}

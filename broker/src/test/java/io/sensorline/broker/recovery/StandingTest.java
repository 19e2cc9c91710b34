package io.sensorline.broker.recovery;

import static io.sensorline.broker.recovery.Standing.BLANK;
import static io.sensorline.broker.recovery.Standing.NO_LEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Node 3 is blank, and asks nodes 1 and 2. */
class StandingTest {
    private static final String ADMITTED = "admitted";
    private static final Standing HEALTHY = new Standing(5, 1, 100, 100, Set.of(3));

    @Test
    void aLoneNodeStartsAtOnce() {
        assertThat(Standing.objection(1, 0, List.of())).isEmpty();
    }

    @Test
    void blankNodesFoundAClusterEvenIfOneIsAlreadyCallingElections() {
        assertThat(verdict(BLANK, BLANK)).isEqualTo(ADMITTED);
        assertThat(verdict(BLANK, new Standing(2, NO_LEADER, 0, 0, Set.of(1, 2, 3))))
                .isEqualTo(ADMITTED);
    }

    @Test
    void aSilentNodeMayHoldEverything() {
        assertThat(verdict(BLANK)).contains("every other broker");
        assertThat(verdict(HEALTHY)).contains("every other broker");
    }

    @Test
    void twoBlankNodesDoNotOutvoteAnIntactOne() {
        assertThat(verdict(BLANK, new Standing(5, NO_LEADER, 100, 0, Set.of()))).contains("quorum");
    }

    @Test
    void bothOthersMustHoldAllMetadataUnderALeaderOfTheirOwn() {
        assertThat(verdict(HEALTHY, HEALTHY)).isEqualTo(ADMITTED);
        assertThat(verdict(HEALTHY, new Standing(5, 1, 90, 90, Set.of(3)))).contains("quorum");
        assertThat(verdictOfBoth(new Standing(5, 1, 100, 90, Set.of(3)))).contains("quorum");
        assertThat(verdictOfBoth(new Standing(5, 3, 100, 100, Set.of(3)))).contains("quorum");
        assertThat(verdictOfBoth(new Standing(5, NO_LEADER, 100, 100, Set.of(3))))
                .contains("quorum");
    }

    @Test
    void theClusterMustFirstDoWithoutTheLostDisk() {
        assertThat(verdictOfBoth(new Standing(5, 1, 100, 100, Set.of(2)))).contains("every partition");
    }

    @Test
    void blankControllersFoundNoClusterOverBrokersThatHoldRecords() {
        assertThat(Standing.objectionToController(103, 2, List.of(BLANK, BLANK), () -> true))
                .isEmpty();
        assertThat(Standing.objectionToController(103, 2, List.of(BLANK, BLANK), () -> false))
                .get()
                .asString()
                .contains("blank too");
    }

    @Test
    void aBlankControllerNeedsBothOthersAndNoBroker() {
        Standing quorum = new Standing(5, 101, 100, 100, Set.of());

        assertThat(Standing.objectionToController(103, 2, List.of(quorum, quorum), () -> false))
                .isEmpty();
        assertThat(Standing.objectionToController(103, 2, List.of(quorum), () -> true))
                .isPresent();
        assertThat(Standing.objectionToController(103, 2, List.of(quorum, BLANK), () -> true))
                .isPresent();
    }

    @Test
    void aBlankBrokerBelievesOnlyAMajorityOfControllers() {
        Standing stale = new Standing(4, 102, 90, 90, Set.of(3));
        Standing needed = new Standing(5, 101, 100, 100, Set.of());

        assertThat(Standing.objectionToBroker(3, 3, List.of(stale, HEALTHY, HEALTHY)))
                .isEmpty();
        assertThat(Standing.objectionToBroker(3, 3, List.of(stale)))
                .get()
                .asString()
                .contains("quorum");
        assertThat(Standing.objectionToBroker(3, 3, List.of(stale, needed, needed)))
                .get()
                .asString()
                .contains("every partition");
    }

    private static String verdictOfBoth(Standing standing) {
        return verdict(standing, standing);
    }

    private static String verdict(Standing... answers) {
        return Standing.objection(3, 2, List.of(answers)).orElse(ADMITTED);
    }
}

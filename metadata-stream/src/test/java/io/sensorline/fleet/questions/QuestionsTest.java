package io.sensorline.fleet.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.sensorline.fleet.Metadata;
import io.sensorline.fleet.Site;
import io.sensorline.fleet.SiteTest;
import io.sensorline.fleet.store.Period;
import io.sensorline.fleet.store.Quality;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class QuestionsTest extends SiteTest {
    @Test
    void theShareIsGivenByHourAndByLocalHourAndItsDropIsMarked() {
        site.report(pi, "slow");
        site.run(120, () -> site.report(pi, "A", "B", "C"));
        site.store.save(true);
        site.run(60, () -> site.report(pi, "A"));
        site.run(60, () -> {});
        site.run(30, () -> site.report(pi, "A", "B", "C"));

        Shares.Share share = shares().over(hours(0, 24), site.brokerClock);
        assertThat(share.hours())
                .extracting(step -> step.reported() + "/" + step.expected() + (step.dropped() ? " dropped" : ""))
                .containsExactly("4/4", "3/3", "1/3 dropped", "0/3 dropped", "3/3");
        assertThat(share.share()).isEqualTo(11 / 16.0);
        assertThat(share.hoursOfDay()).contains(new Shares.HourOfDay(3, 1 / 3.0));
        assertThat(shares().over(hours(2, 3), site.brokerClock).hours())
                .containsExactly(share.hours().get(2));
    }

    @Test
    void aSlowSensorIsNotMissedBetweenItsReportsNorARobotWhileAway() {
        settle("fleet: { sensors: { daily: 1d }, roaming: { robot: 1d } }");
        Metadata robot = new Metadata("robot");
        site.report(pi, "daily");
        site.run(5, () -> site.report(robot, "R"));
        site.run(180, () -> site.report(pi, "A"));
        assertThat(shares().over(hours(0, 24), site.brokerClock).share()).isEqualTo(1);
    }

    @Test
    void sensorsAreNamedThatNeverReportedWentSilentOrWereAlwaysLate() {
        settle("fleet: { sensors: { ghost: 1m } }");
        Runnable late = () -> site.send(pi.batch(
                site.gatewayClock,
                site.brokerClock,
                List.of(Metadata.reading("late", site.gatewayClock.minusSeconds(3600), "1"))));
        site.run(30, () -> site.report(pi, "steady", "dead", "paused"));
        site.run(40, () -> site.report(pi, "steady", "paused"));
        site.run(10, () -> site.report(pi, "steady"));
        site.run(10, () -> {
            late.run();
            site.report(pi, "steady", "paused");
        });

        Attendance attendance = new Attendance(site.fleet, site.judge, site.store.hours());
        assertThat(attendance.over(hours(0, 1), 10))
                .isEqualTo(new Attendance.Lists(some("ghost"), some("dead"), some()));
        assertThat(attendance.over(hours(1, 2), 10))
                .isEqualTo(new Attendance.Lists(some("dead", "ghost"), some("paused"), some("late")));
        assertThat(site.present.search("", _ -> true, true, 0, 10).sensors())
                .extracting(SensorStatus::sensor)
                .containsExactly("late");
    }

    @Test
    void batchesAreRolledUpWhetherSavedOrNot() {
        site.report(pi, "A");
        site.store.save(true);
        pi.causes = Map.of("time", 1, "value", 3);
        site.report(pi, "A", "B", "C");
        pi.firmware = "2.0";
        site.run(61, () -> {});
        site.report(pi, "A");

        Quality.Figures first = new Quality.Figures(
                "1.0",
                2,
                4,
                4,
                0.5,
                4,
                200,
                300,
                4,
                7,
                List.of(new Quality.Rejects("value", 3), new Quality.Rejects("time", 1)));
        for (int round = 0; round < 2; round++) {
            assertThat(site.store.quality().of(Quality.By.FIRMWARE, hours(0, 2)))
                    .hasSize(2)
                    .startsWith(first);
            assertThat(site.store.quality().of(Quality.By.DEVICE_TYPE, hours(1, 2)))
                    .extracting(Quality.Figures::name, Quality.Figures::parsed)
                    .containsExactly(tuple("Pi 3", 1L));
            site.store.save(true);
        }
    }

    @Test
    void aRuleThatNothingMatchesIsPointedOut() {
        settle("""
                rules: { a: { metric: temperatura, sensors: "A*" }, b: { metric: Temperature },
                         c: { metric: Temperatura, sensors: "B*" } }""".replace('\n', ' '));
        RuleCheck check = new RuleCheck(site.fleet, site.settings.rules());
        assertThat(check.findings()).hasSize(3).allMatch(finding -> finding.problem() == null);
        site.report(pi, "A87");
        assertThat(check.findings())
                .extracting(RuleCheck.Finding::problem)
                .containsExactly(
                        null,
                        "the metric \"Temperature\" has never been seen",
                        "no sensor that matches \"B*\" has been seen");
    }

    private Shares shares() {
        return new Shares(site.fleet, site.judge, site.store.hours(), ZoneId.of("Europe/Madrid"));
    }

    private static Period hours(int from, int to) {
        return Period.covering(Site.START.plusSeconds(3600L * from), Site.START.plusSeconds(3600L * to));
    }

    private static Attendance.Some some(String... sensors) {
        return new Attendance.Some(sensors.length, List.of(sensors));
    }
}

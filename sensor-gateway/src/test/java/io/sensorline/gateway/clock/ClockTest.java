package io.sensorline.gateway.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.batch.Lane;
import io.sensorline.core.formats.Options;
import io.sensorline.core.settings.ClockSettings;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.spool.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
    private static final Instant NOON = Pi.NOON;
    private static final Instant SAVED = NOON.minus(Duration.ofHours(26));

    private Pi pi;

    @BeforeEach
    void build(@TempDir Path dir) {
        pi = new Pi(dir);
    }

    @AfterEach
    void stop() {
        pi.stop();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1970-01-01T00:00:20Z", "2027-01-01T10:17:00Z"})
    void samplesBeforeTheTimeComesGetTheirTrueTimeAcrossARestartAndUrgentOnesDoNotWait(Instant wrong)
            throws IOException {
        pi.boot(wrong);
        pi.sample(20);
        pi.pass(240);
        pi.sample(50);
        assertThat(pi.sent(Lane.EXPRESS)).singleElement().asString().endsWith("T; 50 provisional boot-1");
        pi.restartGateway();
        pi.pass(360);
        assertThat(pi.sent(Lane.ORDINARY)).isEmpty();
        assertThat(pi.timekeeper.unsureClock().heldLines()).isEqualTo(2);
        assertThatThrownBy(pi.timekeeper::step).hasMessageContaining("are held (2 lines)");

        pi.synchronise(NOON);
        pi.sample(21);

        assertThat(pi.sent(Lane.ORDINARY))
                .containsExactlyInAnyOrder(
                        "02/01/2027 11:50:00; T; 20",
                        "02/01/2027 11:54:00; T; 50 recovered boot-1",
                        "02/01/2027 12:00:00; T; 21");
        assertThat(pi.sent(Lane.EXPRESS)).isEmpty();
        assertThat(pi.timekeeper.unsureClock()).isNull();
        assertThat(pi.spool.usage()).isEqualTo(new Usage(0, 0, 0, 0, 0));
    }

    @Test
    void ofOtherInputOnlyRowsWithNoTimeAreHeld() throws IOException {
        pi.boot(Instant.EPOCH);
        pi.post("air,sensor=A T=1\nair,sensor=A T=2 1700000000000000000\n");
        assertThat(Spooled.take(pi.spool, Lane.ORDINARY))
                .singleElement()
                .extracting(Spooled::text)
                .asString()
                .contains("T=2")
                .doesNotContain("T=1");

        pi.pass(600);
        pi.synchronise(NOON);
        pi.timekeeper.step();

        assertThat(Spooled.take(pi.spool, Lane.ORDINARY)).singleElement().satisfies(piece -> {
            assertThat(Spooled.text(piece)).isEqualTo("air,sensor=A T=1\n");
            assertThat(piece.context().options()).containsEntry(Options.ARRIVAL, "2027-01-02T11:50:00Z");
        });
    }

    @Test
    void theTimesOfBootsThatNeverLearnedItAreKeptAndMarkedAsLost() throws IOException {
        for (int boot = 1; boot <= 3; boot++) {
            pi.boot(SAVED);
            pi.sample(boot);
            pi.pass(16 * 3600);
        }
        assertThat(pi.sent(Lane.ORDINARY))
                .containsExactly("01/01/2027 10:00:00; T; 1 lost boot-1", "01/01/2027 10:00:00; T; 2 lost boot-2");

        pi.synchronise(NOON.plus(Duration.ofDays(1)));

        assertThat(pi.sent(Lane.ORDINARY)).containsExactly("02/01/2027 20:00:00; T; 3");
    }

    @Test
    void aPowerCutInMidReleaseLosesNoTime() throws IOException {
        pi.boot(SAVED);
        for (int i = 0; i < 300; i++) {
            pi.sample(20);
            pi.pass(1);
        }
        pi.synchronise(NOON);
        assertThat(pi.timekeeper.step()).isLessThan(300);

        pi.boot(SAVED);

        assertThat(pi.sent(Lane.ORDINARY))
                .hasSize(300)
                .doesNotHaveDuplicates()
                .startsWith("02/01/2027 11:55:00; T; 20")
                .endsWith("02/01/2027 11:59:59; T; 20");
    }

    @Test
    void onceKnownTheTimeOutlastsItsServiceARestartAndAWrongSettingByHand() throws IOException {
        pi.boot(SAVED);
        pi.synchronise(NOON);
        pi.timekeeper.step();
        pi.synchronised = false;
        pi.pass(60);
        pi.shown = SAVED;
        pi.sample(1);
        pi.timekeeper.step();
        pi.restartGateway();
        pi.pass(1);
        pi.sample(2);

        assertThat(pi.sent(Lane.ORDINARY)).containsExactly("02/01/2027 12:01:00; T; 1", "02/01/2027 12:01:01; T; 2");
    }

    @Test
    void aPcHoldsNothingBackAndLosesNothingWhenItsClockJumps() throws IOException {
        pi.pc = true;
        pi.boot(NOON);
        pi.sample(1);
        assertThat(pi.timekeeper.heldLines()).isZero();
        pi.boot(NOON.minus(Duration.ofMinutes(40)));
        pi.sample(2);
        pi.shown = pi.shown.plus(Duration.ofDays(1));
        pi.sample(3);

        assertThat(pi.sent(Lane.ORDINARY))
                .containsExactly("02/01/2027 12:00:00; T; 1", "02/01/2027 11:20:00; T; 2", "03/01/2027 11:20:00; T; 3");
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO,true,,2027-01-02T12:00:00Z,true",
        "AUTO,true,,2010-01-01T00:00:00Z,false",
        "AUTO,false,,2027-01-02T12:00:00Z,false",
        "AUTO,false,2027-01-02T12:00:01Z,2027-01-02T12:00:00Z,true",
        "AUTO,false,1970-01-01T00:00:20Z,2027-01-02T12:00:00Z,false",
        "AUTO,false,1970-01-01T00:00:20Z,1970-01-01T00:00:20Z,false",
        "SYNCHRONIZED,true,2027-01-02T12:00:00Z,2027-01-02T12:00:00Z,false",
        "ALWAYS,false,,2027-01-02T12:00:00Z,true",
        "ALWAYS,false,,1970-01-01T00:00:20Z,false"
    })
    void whatVouchesForAClock(ClockSettings.Trust trust, boolean pc, Instant battery, Instant shown, boolean sure)
            throws IOException {
        pi.trust = trust;
        pi.pc = pc;
        pi.battery = Optional.ofNullable(battery);

        pi.boot(shown);

        assertThat(pi.clock.isSure()).isEqualTo(sure);
    }

    @Test
    void aClockThatIsSetByHandIsVouchedForByItsFile() throws IOException {
        pi.boot(SAVED);
        pi.sample(1);
        pi.shown = NOON;
        assertThat(pi.sent(Lane.ORDINARY)).isEmpty();

        Files.createFile(pi.sureIfExists());

        assertThat(pi.sent(Lane.ORDINARY)).containsExactly("02/01/2027 12:00:00; T; 1");
    }

    @Test
    void theBrokersAreBelievedOnlyWhenTheSettingsSaySoAndTheyAgree() throws IOException {
        pi.boot(Instant.EPOCH);
        pi.sample(1);
        IntStream.range(0, 3).forEach(partition -> acknowledge(partition, NOON));
        assertThat(pi.sent(Lane.ORDINARY)).isEmpty();

        pi.trust = ClockSettings.Trust.BROKERS;
        acknowledge(1, NOON.minus(Duration.ofHours(2)));
        assertThat(pi.sent(Lane.ORDINARY)).isEmpty();
        acknowledge(1, NOON);
        pi.timekeeper.step();
        pi.pass(10);
        pi.sample(2);

        assertThat(pi.sent(Lane.ORDINARY)).containsExactly("02/01/2027 12:00:00; T; 1", "02/01/2027 12:00:10; T; 2");
    }

    @Test
    void aBrokerThatIsTwoHoursBehindDoesNotMoveASynchronisedClock() throws IOException {
        pi.trust = ClockSettings.Trust.BROKERS;
        pi.boot(SAVED);
        pi.synchronise(NOON);
        IntStream.range(0, 3).forEach(partition -> acknowledge(partition, NOON.minus(Duration.ofHours(2))));
        pi.sample(1);

        assertThat(pi.sent(Lane.ORDINARY)).containsExactly("02/01/2027 12:00:00; T; 1");
    }

    private void acknowledge(int partition, Instant stamp) {
        pi.brokers.heard(partition, stamp.toEpochMilli(), pi.uptime - 20, pi.uptime + 20);
    }
}

package io.sensorline.campaign.judge;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.campaign.load.Progress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JudgeTest {
    private final Delivery delivery = new Delivery();

    @Test
    void passesAFaultlessDelivery() {
        Verdict verdict = delivery.verdict();

        assertThat(verdict.isClean()).isTrue();
        assertThat(verdict.findings()).extracting(Finding::due).containsExactly(1199L, 2L, 1L, 1199L, 1200L, 1200L);
    }

    @ParameterizedTest
    @EnumSource(names = {"READINGS", "PRIORITY", "REJECTED", "ARCHIVE"})
    void noticesALossEvenOfOneOfTwoEqualLines(Place place) {
        delivery.at(place).remove(0);

        assertOnly(place, 1, 0, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"READINGS", "REJECTED", "ARCHIVE"})
    void noticesARepeat(Place place) {
        delivery.at(place).add(delivery.at(place).get(0));

        assertOnly(place, 0, 1, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"READINGS", "ARCHIVE"})
    void doesNotLetARepeatMakeUpForALoss(Place place) {
        delivery.at(place).set(7, delivery.at(place).get(8));

        assertOnly(place, 1, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "READINGS, 7, Temperatura, Humedad",
        "READINGS, 7, T00:00, T01:00",
        "READINGS, 7, FILE-7, FILE-8",
        "READINGS, 7, :7}, :7.0}",
        "READINGS, 7, :'pi1', :'pi2'",
        "PRIORITY, 0, Humo, Fuego",
        "PRIORITY, 0, {'id', {'key'",
        "REJECTED, 0, no time, no",
        "REJECTED, 0, not a time, ''",
        "ARCHIVE, 7, 00:00, 00:00:00",
        "ARCHIVE, 7, sensor, ''"
    })
    void takesAnAlteredLineForOneLostAndOneWrong(Place place, int index, String from, String to) {
        delivery.replace(place, index, from, to);

        assertOnly(place, 1, 0, 1);
    }

    @Test
    void noticesLinesThatWereNeverOffered() {
        delivery.at(Place.ARCHIVE)
                .addAll(List.of(Delivery.BULK.line(Delivery.LINES), Delivery.BULK.line(9_000_002), ""));

        assertOnly(Place.ARCHIVE, 0, 0, 3);
    }

    @Test
    void noticesAGoodLineAmongTheRejects() {
        delivery.at(Place.REJECTED).add("{'cause':'none','text':'%s'}".formatted(Delivery.BULK.line(7)));

        assertOnly(Place.REJECTED, 0, 0, 1);
    }

    @Test
    void allowsAnUrgentReadingAgainUnderItsId() {
        delivery.at(Place.PRIORITY).add(delivery.at(Place.PRIORITY).get(0));

        Verdict verdict = delivery.verdict();
        assertThat(verdict.isClean()).isTrue();
        assertThat(verdict.allowedRepeats()).isOne();
    }

    @Test
    void noticesAnUrgentReadingAgainUnderANewId() {
        delivery.at(Place.PRIORITY).add(delivery.at(Place.PRIORITY).get(0).replace("run-0", "other-0"));

        assertOnly(Place.PRIORITY, 0, 1, 0);
    }

    @Test
    void noticesEqualUrgentReadingsUnderOneId() {
        delivery.replace(Place.PRIORITY, 1, "run-1", "run-0");

        assertOnly(Place.PRIORITY, 1, 0, 0);
    }

    @Test
    void noticesAnIdThatAnotherReadingHas() {
        delivery.at(Place.PRIORITY)
                .add("{'id':'run-0','sensor':'pi1-FILE-7','gateway':'pi1',"
                        + "'time':'2017-05-07T00:00:00Z','metric':'Temperatura','value':7}");

        assertOnly(Place.PRIORITY, 0, 0, 1);
    }

    @Test
    void noticesABatchCountedTwice() {
        delivery.at(Place.METADATA).add(delivery.at(Place.METADATA).get(1));

        assertOnly(Place.METADATA, 0, 199, 0);
    }

    @Test
    void noticesARejectCountedAsParsed() {
        delivery.replace(Place.FLEET, 0, "1199,'rejected':1", "1200,'rejected':0");

        assertOnly(Place.FLEET, 1, 1, 0);
    }

    @Test
    void letsUnansweredLinesComeOutOnceOrNotAtAll() {
        delivery.progress = new Progress(Delivery.LINES - 10, Delivery.LINES + 10);
        assertThat(delivery.verdict().isClean()).isTrue();

        delivery.at(Place.ARCHIVE).add(Delivery.BULK.line(Delivery.LINES - 1));
        assertOnly(Place.ARCHIVE, 0, 1, 0);
    }

    private void assertOnly(Place place, long lost, long repeated, long wrong) {
        Verdict verdict = delivery.verdict();
        Finding finding = verdict.at(place);
        assertThat(List.of(finding.lost(), finding.repeated(), finding.wrong())).containsExactly(lost, repeated, wrong);
        assertThat(finding.examples()).isNotEmpty();
        assertThat(verdict.findings()).filteredOn(other -> !other.isClean()).containsExactly(finding);
        assertThat(verdict.isClean()).isFalse();
    }
}

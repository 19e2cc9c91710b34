package io.sensorline.campaign.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeckTest {
    @Test
    void dealsWhatTheSeedSays() {
        assertThat(deal(7, 100)).isEqualTo(deal(7, 100)).isNotEqualTo(deal(8, 100));
    }

    @Test
    void dealsEveryKindBeforeItShufflesAgain() {
        List<String> dealt = deal(7, Deck.byShare(Fault.all(), 7).size());

        assertThat(Fault.all()).allMatch(fault -> Collections.frequency(dealt, fault.name()) == fault.share());
    }

    private static List<String> deal(long seed, int count) {
        return Stream.generate(Deck.byShare(Fault.all(), seed)::next)
                .limit(count)
                .map(Fault::name)
                .toList();
    }
}

package io.sensorline.campaign.faults;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** Deals faults in an order that follows from the seed. It is shuffled anew when it runs out, so no kind is starved. */
public final class Deck {
    private final List<Fault> cards;
    private final Random random;
    private final Deque<Fault> left = new ArrayDeque<>();

    private Deck(List<Fault> cards, long seed) {
        this.cards = cards;
        this.random = new Random(seed);
    }

    /** Each kind as often as its share says. */
    public static Deck byShare(List<Fault> faults, long seed) {
        return new Deck(
                faults.stream()
                        .flatMap(fault -> Collections.nCopies(fault.share(), fault).stream())
                        .toList(),
                seed);
    }

    /** Each kind as often as it is listed. */
    public static Deck of(List<Fault> faults, long seed) {
        return new Deck(faults, seed);
    }

    public int size() {
        return cards.size();
    }

    public Fault next() {
        if (left.isEmpty()) {
            List<Fault> shuffled = new ArrayList<>(cards);
            Collections.shuffle(shuffled, random);
            left.addAll(shuffled);
        }
        return left.remove();
    }

    /** Dice for one fault. However often it throws them, the faults after it stay the same. */
    public Random dice() {
        return new Random(random.nextLong());
    }
}

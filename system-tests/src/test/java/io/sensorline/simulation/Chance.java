package io.sensorline.simulation;

import java.util.List;
import java.util.Random;

/** All the luck of one simulation, from one seed. */
final class Chance {
    final Random random;
    /** Once set, nothing more goes wrong, so that all that was accepted can arrive. */
    boolean calm;

    Chance(long seed) {
        random = new Random(seed);
    }

    boolean mishap(int percent) {
        return !calm && random.nextInt(100) < percent;
    }

    void mayCrash() {
        if (mishap(3)) {
            throw new Crash();
        }
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

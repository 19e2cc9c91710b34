package io.sensorline.campaign.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Adds comparisons up to a {@link Finding}. */
final class Score {
    private static final int EXAMPLES = 5;

    private final List<String> examples = new ArrayList<>();
    private long due;
    private long lost;
    private long repeated;
    private long wrong;

    /** Something came out so many times, and had to at least and at most so many. */
    void compare(long found, long least, long most, Supplier<String> what) {
        due += least;
        if (found >= least && found <= most) {
            return;
        }
        if (found < least) {
            lost += least - found;
        } else if (most == 0) {
            wrong += found;
        } else {
            repeated += found - most;
        }
        example(() -> what.get() + ": expected " + (found < least ? least : most) + ", found " + found);
    }

    void wrong(String what) {
        wrong++;
        example(() -> what);
    }

    Finding finding(Place place) {
        return new Finding(place, due, lost, repeated, wrong, List.copyOf(examples));
    }

    private void example(Supplier<String> text) {
        if (examples.size() < EXAMPLES) {
            examples.add(text.get());
        }
    }
}

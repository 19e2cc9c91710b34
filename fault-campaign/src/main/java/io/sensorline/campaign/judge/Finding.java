package io.sensorline.campaign.judge;

import java.util.List;

/**
 * How one place compares with what was accepted.
 *
 * @param due how many lines had to come out here
 * @param wrong what came out and was never sent here: altered, made up, misplaced, or under another reading's id
 * @param examples the first few faults, in words
 */
public record Finding(Place place, long due, long lost, long repeated, long wrong, List<String> examples) {
    public boolean isClean() {
        return lost == 0 && repeated == 0 && wrong == 0;
    }
}

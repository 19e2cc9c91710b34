package io.sensorline.campaign.judge;

import io.sensorline.campaign.load.Source;

/** A line of the load, by its source and number. Of two equal lines, it stands for both. */
public record Line(Source source, int number) {
    String text() {
        return source.line(number);
    }
}

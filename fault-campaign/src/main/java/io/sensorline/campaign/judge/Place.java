package io.sensorline.campaign.judge;

import io.sensorline.campaign.load.Source;

/** Where lines must come out. */
public enum Place {
    READINGS("readings topic"),
    PRIORITY("priority topic"),
    REJECTED("rejected topic"),
    ARCHIVE("archive"),
    METADATA("metadata topic's counts"),
    FLEET("fleet API's counts");

    private final String title;

    Place(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    boolean takes(Source source, int number) {
        return switch (this) {
            case READINGS, ARCHIVE -> !source.isBad(number);
            case PRIORITY -> source.isUrgent(number);
            case REJECTED -> source.isBad(number);
            case METADATA, FLEET -> true;
        };
    }
}

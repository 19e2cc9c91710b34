package io.sensorline.campaign.rig;

import java.time.Duration;

/** The product did not do in time what the campaign waited for. */
public final class Stuck extends RuntimeException {
    Stuck(String awaited, Duration patience) {
        super("waited " + patience.toSeconds() + " s in vain for " + awaited);
    }
}

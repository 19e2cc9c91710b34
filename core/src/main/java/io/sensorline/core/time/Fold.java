package io.sensorline.core.time;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Which pass through the hour that repeats in autumn a local time belongs to. */
public enum Fold {
    @JsonProperty("earlier")
    EARLIER,
    @JsonProperty("later")
    LATER
}

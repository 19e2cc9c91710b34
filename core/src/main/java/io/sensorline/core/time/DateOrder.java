package io.sensorline.core.time;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Which of the first two numbers of 07/05/2017 is the day. Dates that start with the year need no such help. */
public enum DateOrder {
    @JsonProperty("dmy")
    DMY,
    @JsonProperty("mdy")
    MDY
}

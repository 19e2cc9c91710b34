package io.sensorline.core.time;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** Which of the first two numbers of 07/05/2017 is the day. Dates that start with a whole year need no such help. */
public enum DateOrder {
    @JsonProperty("dmy")
    DMY,
    @JsonProperty("mdy")
    MDY,
    /** For 17/05/07, which starts with a year of two digits. */
    @JsonProperty("ymd")
    YMD;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package io.sensorline.core.settings;

/** What joins the machines. It decides how long one may be silent before the others take over its work. */
public enum Network {
    WIRED,
    /** Stalls for seconds at a time. */
    WIFI
}

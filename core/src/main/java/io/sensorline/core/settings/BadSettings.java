package io.sensorline.core.settings;

/** Settings that cannot be used. The message names each bad key, and is fit to show as it is. */
public final class BadSettings extends RuntimeException {
    public BadSettings(String message) {
        super(message, null, false, false);
    }
}

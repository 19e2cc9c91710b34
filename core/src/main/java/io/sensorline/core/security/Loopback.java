package io.sensorline.core.security;

import java.util.regex.Pattern;

/** Tells the names that can only mean this machine. It asks no DNS, whose answers a stranger may choose. */
public final class Loopback {
    private static final Pattern HOST =
            Pattern.compile("(?i)([\\w.-]+\\.)?localhost|127(\\.\\d{1,3}){3}|\\[?(::|(0:){7})1]?");

    private Loopback() {}

    public static boolean is(String host) {
        return HOST.matcher(host).matches();
    }
}

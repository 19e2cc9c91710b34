package io.sensorline.cli.deploy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sensorline.cli.console.Problem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A machine, as the user names it. Its parts go unescaped into YAML, units and scripts, so they are checked strictly.
 *
 * @param address absent for a robot that nobody calls, and where the name refers to a machine described elsewhere
 * @param folder one that the user chose, and that must exist, so that no data goes to the card while a disk is missing
 */
public record Machine(
        String name, @Nullable String address, @Nullable String folder) {
    public static final String SYNTAX = "NAME=ADDRESS[:FOLDER]";
    public static final String DEFAULT_FOLDER = "/var/lib/sensorline";

    private static final Pattern PARTS = Pattern.compile("(?s)([^=:]*)(?:=([^:]*))?(?::(.*))?");
    private static final Pattern NAME = Pattern.compile("[a-z0-9]([a-z0-9-]{0,30}[a-z0-9])?");
    private static final String BYTE = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern ADDRESS = Pattern.compile("(?!0\\.)" + BYTE + "(\\." + BYTE + "){3}");
    private static final Pattern FOLDER = Pattern.compile("(/(?!\\.\\.?(/|$))[\\p{L}\\p{N} _.@+-]+)+");

    public Machine {
        if (!NAME.matcher(name).matches()) {
            throw new Problem("expected a machine's name of up to 32 small letters, digits and dashes, as "
                    + "\"kubectl get nodes\" shows it, found \"" + name + "\"");
        }
        if (address != null && !ADDRESS.matcher(address).matches()) {
            throw new Problem(name + ": expected a fixed IPv4 address, so that nothing depends on DNS, found \""
                    + address + "\"");
        }
        if (folder != null && !FOLDER.matcher(folder).matches()) {
            throw new Problem(name + ": expected a folder's whole path, from /, of letters, digits, spaces and _.@+-, "
                    + "found \"" + folder + "\"");
        }
    }

    public static Machine parse(String text) {
        Matcher parts = PARTS.matcher(text.strip());
        if (!parts.matches()) {
            throw new Problem("expected " + SYNTAX + ", found \"" + text + "\"");
        }
        String folder = parts.group(3) == null ? null : parts.group(3).replaceFirst("(?<=.)/+$", "");
        return new Machine(parts.group(1), parts.group(2), DEFAULT_FOLDER.equals(folder) ? null : folder);
    }

    public String data() {
        return requireNonNullElse(folder, DEFAULT_FOLDER);
    }

    String at(int port) {
        return requireNonNull(address, name) + ":" + port;
    }

    boolean onlyNamed() {
        return address == null && folder == null;
    }
}

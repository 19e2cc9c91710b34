package io.sensorline.cli.secrets;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.security.Role;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.util.IPAddress;

/**
 * What secrets are made for.
 *
 * @param kafka the settings with which the command reaches Kafka. With a {@code security.protocol} it is the user's own
 *     Kafka, and our certificates are not used there
 * @param programs each folder's name, which begins with a role, and the addresses that its certificate is good for, as
 *     {@code host:httpPort}. The client file leaves out a bare {@code host}
 */
public record Site(Map<String, String> kafka, Map<String, List<String>> programs) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9-]{1,48}");
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?<host>([a-z0-9][a-z0-9-]*\\.)*[a-z][a-z0-9-]*|(?<ip>[\\d.]+|\\[[\\p{XDigit}:]+]))(:(?<port>\\d{1,5}))?");

    public Site {
        kafka = new TreeMap<>(kafka);
        programs = new TreeMap<>(programs);
        programs.forEach((name, addresses) -> {
            role(name);
            addresses.forEach(Site::parse);
        });
    }

    public Site(String bootstrap, Map<String, List<String>> programs) {
        this(Map.of("bootstrap.servers", bootstrap), programs);
    }

    static Role role(String program) {
        return Role.ofName(program)
                .filter(role ->
                        Role.programs().contains(role) && NAME.matcher(program).matches())
                .orElseThrow(() -> new Problem("expected one of "
                        + Role.programs().stream().map(Role::label).toList()
                        + ", or one with a suffix of small letters and digits as in sensor-gateway-robot, found \""
                        + program + "\""));
    }

    boolean hasOwnKafka() {
        return kafka.containsKey("security.protocol");
    }

    /** Loopback is always among them, for a tunnel or a program on the same machine. */
    Set<String> hosts(String program) {
        Set<String> hosts = new TreeSet<>(Set.of("127.0.0.1", "localhost"));
        for (String address : programs.getOrDefault(program, List.of())) {
            hosts.add(host(parse(address)));
        }
        return hosts;
    }

    /** By the label of each role. */
    Map<String, List<URI>> urls() {
        Map<String, List<URI>> urls = new TreeMap<>();
        programs.forEach((name, addresses) -> addresses.stream()
                .filter(address -> parse(address).group("port") != null)
                .forEach(address -> urls.computeIfAbsent(role(name).label(), _ -> new ArrayList<>())
                        .add(URI.create("https://" + address))));
        return urls;
    }

    private static String host(Matcher address) {
        return address.group("host").replaceAll("[\\[\\]]", "").toLowerCase(Locale.ROOT);
    }

    static boolean isAddress(String address) {
        Matcher parts = ADDRESS.matcher(address);
        return parts.matches()
                && (parts.group("ip") == null || IPAddress.isValid(host(parts)))
                && (parts.group("port") == null || Integer.parseInt(parts.group("port")) <= 65_535);
    }

    private static Matcher parse(String address) {
        Matcher parts = ADDRESS.matcher(address);
        if (!isAddress(address) || !parts.matches()) {
            throw new Problem("expected an address such as 192.168.1.11:8480 or pi1.local, found \"" + address + "\"");
        }
        return parts;
    }
}

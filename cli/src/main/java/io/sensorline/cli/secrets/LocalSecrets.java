package io.sensorline.cli.secrets;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.install.Installation;
import io.sensorline.cli.install.Program;
import io.sensorline.cli.probe.ClientFile;
import io.sensorline.cli.probe.Keys;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Loopback;
import io.sensorline.core.security.Role;
import io.sensorline.core.settings.HttpHost;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The secrets of a local installation whose settings open its services to other machines. Its brokers stay on loopback,
 * and need none.
 */
public record LocalSecrets(Installation installation) {
    private static final List<Role> SERVICES =
            Role.programs().stream().filter(role -> role != Role.BROKER).toList();

    public Path folder() {
        return installation.dir().resolve("secrets");
    }

    /** Whether the services were last started with secrets. */
    public boolean areUsed() {
        return Files.exists(mark());
    }

    /** Before each start, so that the certificates follow the machine's addresses. */
    public void prepare(String settings) throws IOException {
        Files.deleteIfExists(mark());
        Optional<String> host = HttpHost.in(settings).filter(name -> !Loopback.is(name));
        if (host.isEmpty()) {
            return;
        }
        if (!host.get().equals("0.0.0.0")) {
            throw new Problem(
                    HttpHost.KEY + ": expected 127.0.0.1 or 0.0.0.0, since the command calls the services of a"
                            + " local installation on loopback; found " + host.get());
        }
        List<String> addresses = addresses();
        new Secrets(folder())
                .write(new Site(Map.of(), SERVICES.stream().collect(Collectors.toMap(Role::label, _ -> addresses))));
        Files.createFile(mark());
    }

    /** What a service's settings gain. */
    public Map<String, String> overrides(Program service) {
        String own = folder().resolve(service.processName()).toString();
        return areUsed()
                ? Map.of(Credentials.KEY, own.replace("$", "\\$"), "kafka.security.protocol", "PLAINTEXT")
                : Map.of();
    }

    public Keys keys() {
        if (!areUsed()) {
            return Keys.NONE;
        }
        try {
            ClientFile client = ClientFile.read(folder().resolve(Secrets.CLIENT_FILE));
            return new Keys(Optional.of(client.ca()), client.tokens());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path mark() {
        return installation.runDir().resolve("secured");
    }

    /** Not the IPv6 ones, which change from day to day. */
    private static List<String> addresses() throws IOException {
        String name = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        return Stream.concat(
                        Stream.of(name, name + ".local").filter(Site::isAddress),
                        NetworkInterface.networkInterfaces()
                                .flatMap(NetworkInterface::inetAddresses)
                                .filter(Inet4Address.class::isInstance)
                                .map(InetAddress::getHostAddress))
                .sorted()
                .toList();
    }
}

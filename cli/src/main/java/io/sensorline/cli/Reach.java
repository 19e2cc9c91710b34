package io.sensorline.cli;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.ClientFile;
import io.sensorline.cli.probe.Keys;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.security.Loopback;
import io.sensorline.core.security.Role;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which installation is meant, here or on other machines. No secret is ever an argument. */
final class Reach extends Place {
    @Option(
            names = "--client",
            paramLabel = "FILE",
            description = "The client.json of an installation on other machines. Default: $SENSORLINE_CLIENT")
    @Nullable
    Path client;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "The service to talk to, such as https://pi1:8480. It may be repeated.")
    List<String> urls = new ArrayList<>();

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "The token for --url. Default: the client file's, or $SENSORLINE_TOKEN")
    @Nullable
    Path tokenFile;

    @Option(names = "--ca", paramLabel = "FILE", description = "The installation's ca.pem, for --url.")
    @Nullable
    Path authority;

    /** For looking. The role is that of the service that {@code --url} names. */
    Target target(Role role) throws IOException {
        return isRemote() ? remote(role) : Target.of(running());
    }

    /** For sending: real readings never go to the demo unasked. */
    Target targetAsNamed(Role role) throws IOException {
        return isRemote() ? remote(role) : Target.of(runningAsNamed());
    }

    boolean isRemote() {
        boolean here = dir != null || demo;
        boolean elsewhere = client != null || !urls.isEmpty();
        if (here && elsewhere) {
            throw new Problem("--dir and --demo name a local installation, and --client and --url another. Give one");
        }
        return elsewhere || (!here && clientFile().isPresent());
    }

    private Optional<Path> clientFile() {
        return Optional.ofNullable(client)
                .or(() -> variable("SENSORLINE_CLIENT").map(Path::of));
    }

    private Target remote(Role role) throws IOException {
        Optional<ClientFile> file = clientFile().isPresent()
                ? Optional.of(ClientFile.read(clientFile().get()))
                : Optional.empty();
        Map<Token, String> tokens = new EnumMap<>(Token.class);
        Optional<String> token = tokenFile == null ? variable("SENSORLINE_TOKEN") : Optional.of(Keys.read(tokenFile));
        token.ifPresent(only -> Stream.of(Token.values()).forEach(kind -> tokens.put(kind, only)));
        if (tokenFile == null) {
            file.map(ClientFile::tokens).ifPresent(tokens::putAll);
        }
        Map<String, List<URI>> services =
                new HashMap<>(file.map(ClientFile::services).orElse(Map.of()));
        if (!urls.isEmpty()) {
            services.put(role.label(), urls.stream().map(Reach::url).toList());
        }
        Optional<String> trusted = authority == null ? file.map(ClientFile::ca) : Optional.of(Keys.read(authority));
        return Target.remote(
                services, new Keys(trusted, tokens), file.map(ClientFile::kafka).orElse(Map.of()));
    }

    /** The text is not repeated in the message, since it may hold a password. */
    private static URI url(String text) {
        Matcher parts = Pattern.compile("(https?)://([A-Za-z0-9][A-Za-z0-9.-]*|\\[[\\p{XDigit}:]+])(:\\d{1,5})?/?")
                .matcher(text);
        if (!parts.matches()) {
            throw new Problem("--url: expected https://HOST:PORT, with no path, user or password");
        }
        if (parts.group(1).equals("http") && !Loopback.is(parts.group(2))) {
            throw new Problem("--url: a service on another machine speaks only https://");
        }
        return URI.create(text);
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}

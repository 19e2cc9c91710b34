package io.sensorline.cli.secrets;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.ClientFile;
import io.sensorline.cli.probe.Keys;
import io.sensorline.core.records.Json;
import io.sensorline.core.security.Access;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Role;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An installation's folder of secrets. Each program has a folder in it that holds all that it needs and nothing else.
 *
 * <p>Every run makes the files agree with the {@link Register}, and changes none that does. So a run that was cut short
 * is finished by the next, and to replace a secret it is enough to strike it out.
 */
public final class Secrets {
    public static final String CLIENT_FILE = "client.json";
    public static final String ALL = "all";

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final List<Role> PEOPLE = List.of(Role.READER, Role.ADMIN);

    private final Path root;
    private final PrivateFiles files = new PrivateFiles();

    public Secrets(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    /** What was last written; it has no programs if nothing was. */
    public Site site() throws IOException {
        return register().site();
    }

    /** The files that this object has written so far. */
    public Set<Path> changed() {
        return files.changed();
    }

    public void write(Site site) throws IOException {
        settle(register().of(site), false);
    }

    /** Replaces a holder's certificate and any token that it has, a token, or {@link #ALL} along with the authority. */
    public void rotate(String name) throws IOException {
        Register register = register();
        List<Token> tokens = Stream.of(Token.values())
                .filter(token -> name.equals(ALL)
                        || name.equals(token.label())
                        || (token == Token.READ
                                && Role.ofName(name)
                                        .filter(Secrets::callsOthers)
                                        .isPresent()))
                .toList();
        if (register.subjects().isEmpty()) {
            throw new Problem(root + " holds no secrets");
        }
        String subject = register.subjects().remove(name);
        if (subject != null) {
            register.revoked().add(subject);
        } else if (tokens.isEmpty()) {
            throw new Problem("expected all, write, read, monitor or one of "
                    + register.subjects().keySet() + " to replace, found \"" + name + "\"");
        }
        for (Token token : tokens) {
            Files.deleteIfExists(root.resolve(token.fileName()));
        }
        settle(register, name.equals(ALL));
    }

    private Register register() throws IOException {
        Path file = root.resolve("site.json");
        if (Files.exists(file)) {
            return Register.read(file);
        }
        if (Files.isDirectory(root)) {
            // Our .gitignore would hide the folder's other files, and take the place of its own.
            try (Stream<Path> inside = Files.list(root)) {
                if (inside.anyMatch(path -> !path.toString().endsWith(".new"))) {
                    throw new Problem(root + " holds other files, and no site.json. Name a new or empty folder");
                }
            }
        }
        return Register.empty();
    }

    private void settle(Register register, boolean newAuthority) throws IOException {
        Site site = register.site();
        site.programs().keySet().forEach(name -> enrol(register, name, Site.role(name)));
        PEOPLE.forEach(role -> enrol(register, role.label(), role));
        files.write(root.resolve("site.json"), json(register));
        files.write(root.resolve(".gitignore"), "*\n");
        try {
            Identity authority = authority(newAuthority);
            Map<Token, String> tokens = tokens();
            Map<Token, String> digests = new EnumMap<>(Token.class);
            tokens.forEach((kind, token) -> digests.put(kind, Access.digest(token)));
            for (String name : site.programs().keySet()) {
                Role role = Site.role(name);
                identity(register, authority, name, site.hosts(name));
                // Only brokers look at clients' certificates, so only they need a restart to refuse one.
                List<String> revoked = role == Role.BROKER ? List.copyOf(register.revoked()) : List.of();
                Path folder = root.resolve(name);
                files.write(folder.resolve(Credentials.ACCESS), json(new Access(Access.VERSION, digests, revoked)));
                if (callsOthers(role)) {
                    files.write(folder.resolve(Token.READ.fileName()), requireNonNull(tokens.get(Token.READ)));
                }
            }
            writeClients(register, authority, tokens);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this Java cannot make P-256 certificates", e);
        }
    }

    private void writeClients(Register register, Identity authority, Map<Token, String> tokens)
            throws IOException, GeneralSecurityException {
        Site site = register.site();
        Map<String, String> commands = site.kafka();
        if (!site.hasOwnKafka() && !site.kafka().isEmpty()) {
            for (Role role : PEOPLE) {
                KafkaClient client =
                        new KafkaClient(site.kafka(), authority, identity(register, authority, role.label(), Set.of()));
                files.write(root.resolve(role.label()).resolve("kcat.conf"), client.forKcat());
                files.write(root.resolve(role.label()).resolve("consumer.properties"), client.forJava());
                commands = role == Role.ADMIN ? client.settings() : commands;
            }
        }
        files.write(
                root.resolve(CLIENT_FILE),
                json(new ClientFile(ClientFile.VERSION, site.urls(), tokens, authority.certificatePem(), commands)));
    }

    private Identity authority(boolean anew) throws IOException, GeneralSecurityException {
        Path file = root.resolve("authority.pem");
        Optional<Identity> found = anew ? Optional.empty() : Identity.read(file);
        if (!anew && found.isEmpty() && Files.exists(root.resolve(Credentials.AUTHORITY))) {
            throw new Problem(file + " is missing, and a new one would shut out every program that runs now. Put it"
                    + " back, or replace everything with --rotate all");
        }
        Identity authority = found.isPresent() ? found.get() : Identity.newAuthority("CN=Sensorline " + random(6));
        files.write(file, authority.pem());
        files.write(root.resolve(Credentials.AUTHORITY), authority.certificatePem());
        return authority;
    }

    private Map<Token, String> tokens() throws IOException {
        Map<Token, String> tokens = new EnumMap<>(Token.class);
        for (Token kind : Token.values()) {
            Path file = root.resolve(kind.fileName());
            String token = Files.exists(file) ? Keys.read(file) : random(20);
            if (!token.matches("[\\w.~-]{24,}")) {
                throw new Problem(file + ": expected 24 or more letters and digits. Delete it to have a token made");
            }
            files.write(file, token);
            tokens.put(kind, token);
        }
        return tokens;
    }

    private Identity identity(Register register, Identity authority, String name, Set<String> hosts)
            throws IOException, GeneralSecurityException {
        String subject = requireNonNull(register.subjects().get(name));
        Path file = root.resolve(name).resolve(Credentials.IDENTITY);
        Optional<Identity> found = Identity.read(file);
        Identity identity = found.isPresent() && found.get().isCurrent(authority, subject, hosts)
                ? found.get()
                : authority.issue(subject, hosts);
        files.write(file, identity.pem());
        files.write(file.resolveSibling(Credentials.AUTHORITY), authority.certificatePem());
        return identity;
    }

    private static void enrol(Register register, String name, Role role) {
        register.subjects().computeIfAbsent(name, holder -> role.subject(holder + "-" + random(6)));
    }

    /** The dashboard's charts come from archive-sink. */
    private static boolean callsOthers(Role role) {
        return role == Role.METADATA_STREAM;
    }

    private static String random(int bytes) {
        byte[] value = new byte[bytes];
        RANDOM.nextBytes(value);
        return HexFormat.of().formatHex(value);
    }

    private static String json(Object value) throws JsonProcessingException {
        return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
    }
}

package io.sensorline.core.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.records.Json;
import io.sensorline.core.records.NewerFormat;
import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;

/** One program's folder of secrets, as {@code sensorline secrets} makes it. */
public record Credentials(Path folder) {
    public static final String KEY = "sensorline.security.dir";
    public static final String AUTHORITY = "ca.pem";
    public static final String IDENTITY = "identity.pem";
    public static final String ACCESS = "access.json";

    /** Empty if the program runs without secrets. */
    public static Optional<Credentials> of(Settings settings) {
        return settings.security().dir().map(Credentials::new);
    }

    /** The program's secrets, checked. It may do without only if it listens on loopback. */
    public static Optional<Credentials> required(Settings settings, Role role, String listensOn) {
        Optional<Credentials> found = of(settings);
        if (found.isEmpty() && !Loopback.is(listensOn)) {
            throw new BadSettings(KEY + ": needs a value, since this " + role.label() + " would listen on " + listensOn
                    + ", where other machines can reach it. Make its secrets with \"sensorline secrets\" and name"
                    + " their folder here (see docs/security.md), or listen on 127.0.0.1");
        }
        found.ifPresent(credentials -> credentials.check(role));
        return found;
    }

    /** The key, and then its certificate. */
    public Path identity() {
        return folder.resolve(IDENTITY);
    }

    /** The {@code ssl.*} settings of a Kafka client or listener. They name files, and hold no secret. */
    public Map<String, String> kafka() {
        return Map.of(
                "ssl.keystore.type",
                "PEM",
                "ssl.keystore.location",
                identity().toString(),
                "ssl.truststore.type",
                "PEM",
                "ssl.truststore.location",
                folder.resolve(AUTHORITY).toString());
    }

    /** Trusts our authority alone, and shows this program's certificate. */
    public SSLContext tls() {
        return Tls.context(kafka());
    }

    public Access access() {
        try {
            Access access = Json.read(read(ACCESS).getBytes(UTF_8), Access.class);
            NewerFormat.check(folder.resolve(ACCESS).toString(), access.version(), Access.VERSION);
            return access;
        } catch (IOException e) {
            throw damaged(ACCESS);
        }
    }

    /** The token, if this program has been given it. */
    Optional<String> token(Token kind) {
        return Files.exists(folder.resolve(kind.fileName()))
                ? Optional.of(read(kind.fileName()).strip())
                : Optional.empty();
    }

    /** Says in words what Kafka or the HTTP server would later say in a stack trace. */
    public void check(Role role) {
        if (!folder.isAbsolute()) {
            throw new BadSettings(KEY + ": expected an absolute path, found \"" + folder + "\"");
        }
        String subject = certificate(IDENTITY).getSubjectX500Principal().getName();
        certificate(AUTHORITY);
        if (!access().roleOf(subject).equals(Optional.of(role))) {
            throw new BadSettings(KEY + ": expected the current secrets of a " + role.label() + ", but " + folder
                    + " has those of " + subject);
        }
    }

    private X509Certificate certificate(String name) {
        String pem = read(name);
        byte[] last = pem.substring(Math.max(0, pem.indexOf("-----BEGIN CERT"))).getBytes(UTF_8);
        try {
            return (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(last));
        } catch (CertificateException e) {
            throw damaged(name);
        }
    }

    private String read(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (NoSuchFileException e) {
            throw new BadSettings(KEY + ": " + folder + " has no " + name
                    + ". Name the folder that \"sensorline secrets\" made for this one program");
        } catch (IOException e) {
            throw new BadSettings(KEY + ": cannot read " + folder.resolve(name) + ": " + e);
        }
    }

    private BadSettings damaged(String name) {
        return new BadSettings(KEY + ": " + folder.resolve(name) + " is damaged. Copy the folder again");
    }
}

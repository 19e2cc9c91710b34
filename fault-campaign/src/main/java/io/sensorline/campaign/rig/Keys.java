package io.sensorline.campaign.rig;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The site's secrets, made by the product's own command, and the campaign's use of them. */
public final class Keys {
    private final Path folder;

    Keys(Path folder) {
        this.folder = folder;
    }

    /** The addresses are those of each role's HTTP ports. */
    void make(Path home, String bootstrap, Map<Role, List<String>> addresses) {
        List<Object> arguments = new ArrayList<>(List.of(
                "JAVA_HOME=" + System.getProperty("java.home"),
                home.resolve("bin/sensorline"),
                "secrets",
                "--out=" + folder,
                "--kafka=" + bootstrap));
        addresses.forEach((role, its) -> arguments.add(role.program() + "=" + String.join(",", its)));
        Shell.run("env \"$@\"", arguments.toArray());
    }

    Path folderOf(Role role) {
        return folder.resolve(role.program());
    }

    /** The settings of a Kafka client that may do anything. */
    public Map<String, Object> kafka() {
        try {
            Map<String, Object> settings = new HashMap<>();
            new ObjectMapper()
                    .readTree(folder.resolve("client.json").toFile())
                    .required("kafka")
                    .properties()
                    .forEach(setting ->
                            settings.put(setting.getKey(), setting.getValue().asText()));
            return settings;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value of the header {@code Authorization}, for the token {@code read} or {@code write}. */
    public String authorization(String token) {
        try {
            return "Bearer " + Files.readString(folder.resolve(token + ".token"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public HttpClient httpClient() {
        try (InputStream authority = Files.newInputStream(folder.resolve("ca.pem"))) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            trusted.setCertificateEntry(
                    "site", CertificateFactory.getInstance("X.509").generateCertificate(authority));
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(trusted);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, trust.getTrustManagers(), null);
            return HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .sslContext(tls)
                    .build();
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException("cannot trust the site's authority", e);
        }
    }
}

package io.sensorline.cli.secrets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.probe.ClientFile;
import io.sensorline.core.security.Access;
import io.sensorline.core.security.Credentials;
import io.sensorline.core.security.Role;
import io.sensorline.core.security.Token;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
    private static final String ROBOT = "sensor-gateway-robot";
    private static final Map<String, List<String>> PROGRAMS = Map.of(
            "broker", List.of("10.0.0.1:9094", "Pi2.local:9094", "[fd00::3]:9094"),
            "sensor-gateway", List.of("10.0.0.1:8480"),
            "metadata-stream", List.of("10.0.0.3:8482", "fleet.example"));

    @TempDir
    Path root;

    @BeforeEach
    void generate() throws IOException {
        write(Map.of());
    }

    @Test
    void aCertificateHoldsWhateverTheClockSays() throws Exception {
        X509Certificate authority = certificate("authority.pem");
        X509Certificate broker = certificate("broker/identity.pem");

        broker.verify(authority.getPublicKey());
        for (Instant now : List.of(Instant.EPOCH, Instant.parse("2500-01-01T00:00:00Z"))) {
            authority.checkValidity(Date.from(now));
            broker.checkValidity(Date.from(now));
        }
        assertThat(broker.getSubjectAlternativeNames().stream()
                        .map(name -> name.get(1).toString()))
                .containsExactlyInAnyOrder("10.0.0.1", "pi2.local", "fd00:0:0:0:0:0:0:3", "127.0.0.1", "localhost");
        assertThat(broker.getBasicConstraints()).as("it cannot sign others").isEqualTo(-1);
    }

    @Test
    void filesAreTheOwnersAloneAndAGatewayHoldsNoOtherSecret() throws Exception {
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.skip(1).toList()) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                        .endsWith("------");
            }
        }
        File[] own = root.resolve("sensor-gateway").toFile().listFiles();
        assertThat(own).extracting(File::getName).containsExactlyInAnyOrder("ca.pem", "identity.pem", "access.json");
        ClientFile client = ClientFile.read(root.resolve(Secrets.CLIENT_FILE));
        for (File file : own) {
            assertThat(Files.readString(file.toPath()))
                    .doesNotContain(client.tokens().values());
        }
        assertThat(client.services().get("metadata-stream")).containsExactly(URI.create("https://10.0.0.3:8482"));
        assertThat(access("sensor-gateway").kindOf(client.tokens().get(Token.WRITE)))
                .contains(Token.WRITE);
    }

    @Test
    void aSecondRunChangesOnlyWhatIsNewOrMovedOrMissing() throws Exception {
        assertThat(write(Map.of())).isEmpty();
        assertThat(write(Map.of(ROBOT, List.of())))
                .containsExactly(ROBOT + "/access.json", ROBOT + "/ca.pem", ROBOT + "/identity.pem", "site.json");
        assertThat(write(Map.of("sensor-gateway", List.of("10.0.0.7:8480"))))
                .containsExactly("client.json", "sensor-gateway/identity.pem", "site.json");
        Files.delete(root.resolve("broker/ca.pem"));
        assertThat(write(Map.of("sensor-gateway", List.of("10.0.0.7:8480")))).containsExactly("broker/ca.pem");
    }

    @Test
    void replacingACertificateRevokesItAndItsForerunners() throws Exception {
        String first = subject("sensor-gateway");
        write(Map.of("sensor-gateway", List.of("10.0.0.7:8480")));

        assertThat(rotate("sensor-gateway"))
                .containsExactly("broker/access.json", "sensor-gateway/identity.pem", "site.json");
        assertThat(access("broker").roleOf(first)).isEmpty();
        assertThat(access("broker").roleOf(subject("sensor-gateway"))).contains(Role.SENSOR_GATEWAY);
    }

    @Test
    void replacingATokenEndsItEverywhere() throws Exception {
        String old = Files.readString(root.resolve("read.token"));

        assertThat(rotate("read"))
                .contains("metadata-stream/read.token", "client.json")
                .noneMatch(name -> name.endsWith(".pem"));
        for (String program : PROGRAMS.keySet()) {
            assertThat(access(program).kindOf(old)).isEmpty();
        }
    }

    @Test
    void aLostAuthorityIsReplacedOnlyOnRequest() throws Exception {
        Files.delete(root.resolve("authority.pem"));
        assertThatThrownBy(() -> write(Map.of())).hasMessageContaining("--rotate all");

        assertThat(rotate(Secrets.ALL)).contains("write.token", "reader/identity.pem", "broker/ca.pem");
        certificate("broker/identity.pem").verify(certificate("authority.pem").getPublicKey());
    }

    @Test
    void aProgramRefusesSecretsThatAreNotItsOwn() {
        new Credentials(root.resolve("broker")).check(Role.BROKER);
        assertThatThrownBy(() -> new Credentials(root.resolve("broker")).check(Role.SENSOR_GATEWAY))
                .hasMessageContaining("secrets of a sensor-gateway");
        assertThatThrownBy(() -> new Credentials(root).check(Role.BROKER)).hasMessageContaining("has no identity.pem");
    }

    @Test
    void aDamagedFileIsNamedAndNotQuoted() throws Exception {
        Files.writeString(root.resolve("client.json"), "{\"tokens\": hunter2}");
        Files.writeString(root.resolve("broker/identity.pem"), "-----BEGIN PRIVATE KEY-----\nhunter2");

        assertThatThrownBy(() -> ClientFile.read(root.resolve("client.json")))
                .hasMessageContaining("is not a client file")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> write(Map.of()))
                .hasMessageContaining("identity.pem is damaged")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> new Secrets(root.resolve("broker")).site()).hasMessageContaining("holds other files");
    }

    @ParameterizedTest
    @CsvSource({
        "gateway, pi1",
        "broker-../x, pi1",
        "admin, pi1",
        "broker, https://pi1:9094",
        "broker, 10.0.0.300:1",
        "broker, pi1:70000",
        "broker, pi_1",
        "broker, ''",
        "broker, [fd00::3:9094"
    })
    void aBadNameOrAddressIsRefused(String name, String address) {
        assertThatThrownBy(() -> new Site("", Map.of(name, List.of(address))))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("expected");
    }

    private List<String> write(Map<String, List<String>> changes) throws IOException {
        Map<String, List<String>> programs = new HashMap<>(PROGRAMS);
        programs.putAll(changes);
        Secrets secrets = new Secrets(root);
        secrets.write(new Site("10.0.0.1:9092", programs));
        return changed(secrets);
    }

    private List<String> rotate(String name) throws IOException {
        Secrets secrets = new Secrets(root);
        secrets.rotate(name);
        return changed(secrets);
    }

    private List<String> changed(Secrets secrets) {
        return secrets.changed().stream()
                .map(file -> root.relativize(file).toString())
                .toList();
    }

    private Access access(String program) {
        return new Credentials(root.resolve(program)).access();
    }

    private String subject(String program) throws IOException {
        return certificate(program + "/identity.pem").getSubjectX500Principal().getName();
    }

    private X509Certificate certificate(String file) throws IOException {
        return Identity.read(root.resolve(file)).orElseThrow().certificate();
    }
}

package io.sensorline.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.deploy.Generator;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** What {@code init} writes and refuses. {@code k8s/test/check} runs the result on a cluster. */
class InitTest {
    private static final String PIS = "--pi rpi1=10.0.0.1 --pi rpi2=10.0.0.2:/mnt/usb/ --pi rpi3=10.0.0.3";
    private static final String MACHINES = PIS + " --pc pc=10.0.0.9 --zone Europe/Madrid";

    @TempDir
    Path home;

    @TempDir
    Path site;

    @BeforeEach
    void layOutPackage() throws IOException {
        for (String folder : List.of("k8s", "monitoring", "systemd")) {
            Files.createDirectory(home.resolve(folder));
        }
        Files.createFile(home.resolve("systemd/install"));
    }

    @Test
    void aSecondRunChangesNothingAndANewGatewayLeavesTheOthersAlone() throws IOException {
        init(MACHINES).forKubernetes();
        Files.writeString(site.resolve("sensorline.yaml"), "    smoke: { metric: Humo }\n", APPEND);
        init("").forKubernetes();
        Map<String, String> first = files();

        init("").forKubernetes();
        assertThat(files()).isEqualTo(first);

        init("--robot robot").forKubernetes();
        first.keySet().removeAll(List.of("plan.json", "secrets/site.json"));
        assertThat(files()).containsAllEntriesOf(first).containsEntry(".gitignore", "*\n");
        assertThat(text("sensorline.yaml")).endsWith("smoke: { metric: Humo }\n");
    }

    @Test
    void onlyAFolderThatWasNotChosenIsMade() throws IOException {
        init(MACHINES).forKubernetes();

        assertThat(text("generated/gateways/rpi1/place.yaml"))
                .contains("\"/var/lib/sensorline\", type: DirectoryOrCreate");
        assertThat(text("generated/gateways/rpi2/place.yaml")).contains("\"/mnt/usb\", type: Directory ");
    }

    @Test
    void onlyAPiWithChipsIsPrivileged() throws IOException {
        init(MACHINES).forKubernetes();
        Files.writeString(site.resolve("sensors/rpi2.yaml"), "      A87: { chip: bme280 }\n", APPEND);
        assertThatThrownBy(() -> init("").forKubernetes()).hasMessageContaining("--i2c-group rpi2=N");

        init("", Map.of("rpi1", 998, "rpi2", 994)).forKubernetes();

        assertThat(text("generated/gateways/rpi2/kustomization.yaml")).contains("k8s/i2c");
        assertThat(text("generated/gateways/rpi2/place.yaml")).contains("supplementalGroups: [994]");
        assertThat(text("generated/gateways/rpi1/kustomization.yaml")).doesNotContain("i2c");
    }

    @Test
    void aMachineUnderSystemdGetsItsOwnProgramsAndNoOtherSecrets() throws IOException {
        init(MACHINES + " --robot robot").forSystemd();

        assertThat(text("generated/machines/rpi3/machine.env")).contains("'broker sensor-gateway metadata-stream'");
        assertThat(text("generated/machines/rpi2/etc/broker.env"))
                .contains("SENSORLINE_BROKER_ID=2\n", "SENSORLINE_DIR=\"/mnt/usb/kafka\"\n");
        assertThat(site.resolve("generated/machines/robot/etc/secrets").toFile().list())
                .containsExactly("sensor-gateway");
        assertThat(text("generated/machines/robot/etc/sensor-gateway.env")).endsWith("QUARKUS_HTTP_HOST=127.0.0.1\n");
    }

    @Test
    void aSiteInsideThePackageDoesNotTravelWithIt() throws IOException {
        site = home.resolve("site");

        init(MACHINES).forSystemd();

        Path copied = site.resolve("generated/machines/rpi1/package");
        assertThat(copied.resolve("systemd/install")).exists();
        assertThat(copied.resolve("site")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  alarms: { webhook: { url: 'https://hook.example', token: hush } }",
                "sensorline.alarms.webhook.url: https://hook.example\nsensorline.alarms.webhook.token: hush"
            })
    void passwordsReachOnlyThePartsThatUseThem(String webhook) throws IOException {
        init(MACHINES + " --robot robot");
        Files.writeString(site.resolve("sensorline.yaml"), """
                sensorline:
                  zone: UTC # token: hush
                  rules: { cold: { metric: "NO", below: 0.50 } }
                  gateway:
                    mqtt: { home: { url: "mqtt://m", topics: t, gateway: rpi1, username: u, password: sesame } }
                """ + webhook);

        init("").forKubernetes();

        assertThat(generatedWith("hush"))
                .containsExactly("settings/metadata-stream.yaml", "settings/priority-router.yaml");
        assertThat(generatedWith("sesame"))
                .containsExactly("machines/robot/etc/config/application.yaml", "settings/sensor-gateway.yaml");
        assertThat(text("kustomization.yaml")).doesNotContain("sensorline.yaml");
        Settings broker = SettingsFile.parse(text("generated/settings/broker.yaml"), Map.of());
        assertThat(broker.rules().get("cold").metric()).isEqualTo("NO");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --pi a=10.0.0.1 --pi b=10.0.0.2                                   | at least three times
            --pc pc=pc.local                                                  | fixed IPv4 address
            --pc pc=10.0.0.256                                                | fixed IPv4 address
            --pc PC=10.0.0.9                                                  | small letters
            --pc pc                                                           | pc needs an address
            --pc pc=10.0.0.1                                                  | two machines have the address
            --pc rpi1=10.0.0.9                                                | two machines have the name
            --pc pc=10.0.0.9:~/data                                           | whole path
            --pc pc=10.0.0.9:/a/../b                                          | whole path
            --pc pc=10.0.0.9:/a"b                                             | whole path
            --pc pc=10.0.0.9:/srv                                             | archive-sink in pc:/var/lib/sensorline
            --pi rpi3=10.0.0.3 --pi rpi2=10.0.0.2:/mnt/usb --pi rpi1=10.0.0.1 | broker-1 in rpi1
            --controller pc --controller rpi1 --controller rpi2               | the controllers
            --controller pc                                                   | three different machines
            --broker pc --broker rpi1 --broker nas                            | nas needs an address
            --kafka kafka                                                     | HOST:PORT
            --kafka kafka:9092 --force                                        | kafka.security.protocol
            --zone Europe/Paris                                               | zone is Europe/Madrid
            --zone Madrid                                                     | --zone: expected
            """)
    void refusesOptionsThatAreWrongOrWouldStrandData(String options, String message) throws IOException {
        init(MACHINES);

        assertThatThrownBy(() -> init(options).forKubernetes())
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sensorline.yaml   | rulez: { a: b }                                          | unknown key
            sensorline.yaml   | gateway: { sensors: { A87: { chip: bme280 } } }          | every gateway would report
            sensorline.yaml   | gateway: { mqtt: { a: { url: "mqtt://m", topics: t } } } | mqtt.a.gateway
            sensorline.yaml   | archive: { file: /home/me/archive.log }                  | starts with metricas/
            sensors/rpi1.yaml | gateway: { files: metricas/../other.log }                | starts with metricas/
            """)
    void refusesSettingsBeforeAnyMachineMeetsThem(String file, String settings, String message) throws IOException {
        init(MACHINES);
        Files.writeString(site.resolve(file), "sensorline: { zone: UTC, " + settings + " }");

        assertThatThrownBy(() -> init("")).hasMessageContainingAll(file, message);
    }

    @Test
    void leavesAFolderOfOtherThingsAlone() throws IOException {
        Files.createFile(site.resolve("notes.txt"));

        assertThatThrownBy(() -> init(MACHINES)).hasMessageContaining("other things");
        assertThat(files()).containsOnlyKeys("notes.txt");
    }

    private Generator init(String options) throws IOException {
        return init(options, Map.of());
    }

    private Generator init(String options, Map<String, Integer> i2cGroups) throws IOException {
        PlanOptions parsed =
                CommandLine.populateCommand(new PlanOptions(), ("--site " + site + " " + options).split(" "));
        return parsed.generator(home, parsed.plan(i2cGroups, null));
    }

    private List<String> generatedWith(String word) throws IOException {
        return files().entrySet().stream()
                .filter(file -> file.getKey().startsWith("generated/")
                        && file.getValue().contains(word))
                .map(file -> file.getKey().substring("generated/".length()))
                .toList();
    }

    private String text(String file) throws IOException {
        return Files.readString(site.resolve(file));
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(site)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(site.relativize(file).toString(), Files.readString(file));
            }
        }
        return files;
    }
}

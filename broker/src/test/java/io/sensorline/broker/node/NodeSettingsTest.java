package io.sensorline.broker.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.settings.BadSettings;
import io.sensorline.core.settings.Settings;
import io.sensorline.core.settings.SettingsFile;
import java.util.Map;
import kafka.server.KafkaConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeSettingsTest {
    private static final String FILE = """
            sensorline:
              broker:
                id: 2
                cluster-id: MkU3OEVBNTcwNTJENDM2Qg
                hosts: 127.0.0.1:1:2:3,127.0.0.1:4:5:6,127.0.0.1:7:8:9
                kafka:
                  num.io.threads: 7
            """;

    @Test
    void theUsersSettingsOverrideTheLaunchers() {
        KafkaConfig config = load(FILE, Map.of());

        assertThat(config.numIoThreads()).isEqualTo(7);
        assertThat(config.getLong("log.flush.interval.messages")).isOne();
        assertThat(config.getInt("min.insync.replicas")).isEqualTo(2);
        assertThat(config.originals()).containsEntry("listeners", "PLAINTEXT://127.0.0.1:4,CONTROLLER://127.0.0.1:5");
    }

    @Test
    void nodesApartListenOnlyForTheirOwnRole() {
        String apart = FILE + "    controllers: 127.0.0.2:1:2,127.0.0.2:3:4,127.0.0.2:5:6\n    bind: 127.0.0.9\n";

        assertThat(load(apart, Map.of()).originals())
                .containsEntry("process.roles", "broker")
                .containsEntry("listeners", "PLAINTEXT://127.0.0.9:4")
                .containsEntry("advertised.listeners", "PLAINTEXT://127.0.0.1:4")
                .containsEntry("controller.quorum.voters", "101@127.0.0.2:1,102@127.0.0.2:3,103@127.0.0.2:5");
        assertThat(load(apart, Map.of("sensorline.broker.role", "controller")).originals())
                .containsEntry("process.roles", "controller")
                .containsEntry("node.id", "102")
                .containsEntry("listeners", "CONTROLLER://127.0.0.9:3");
    }

    @ParameterizedTest
    @CsvSource({"bind, 0.0.0.0", "hosts, 'pi1:1:2:3,pi2:1:2:3,pi3:1:2:3'"})
    void aNodeThatOthersCouldReachNeedsSecrets(String key, String value) {
        assertThatThrownBy(() -> load(FILE, Map.of("sensorline.broker." + key, value)))
                .isInstanceOf(BadSettings.class)
                .hasMessageContainingAll("sensorline.security.dir", "sensorline secrets");
    }

    @Test
    void aMissingKeyIsNamed() {
        assertThatThrownBy(() -> load("", Map.of())).hasMessage("sensorline.broker.hosts: needs a value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id                   | 4                       | from 1 to 3
            cluster-id           | greenhouse              | Base64
            hosts                | pi1:9092                | host:clientPort:controllerPort:httpPort
            hosts                | pi1:1:2:70000           | 1 to 65535
            hosts                | pi1:1:2:3,pi2:1:2:3     | three nodes, or one
            hosts                | a:1:2:3,b:1:2:3,a:4:5:3 | a:3 appears twice
            controllers          | a:1:2:3                 | host:controllerPort:httpPort
            controllers          | 127.0.0.1:2:3           | 127.0.0.1:3 appears twice
            kafka.listeners      | PLAINTEXT://:9092       | cannot be changed
            keep                 | 20                      | with its unit
            kafka.log.dirs       | /tmp                    | cannot be changed
            kafka.num.io.threads | many                    | num.io.threads
            """)
    void aBadValueIsRefusedWithWhatWasExpected(String key, String value, String expected) {
        assertThatThrownBy(() -> load(FILE, Map.of("sensorline.broker." + key, value)))
                .isInstanceOf(BadSettings.class)
                .hasMessageStartingWith("sensorline.broker." + key.split("\\.")[0])
                .hasMessageContaining(expected);
    }

    private static KafkaConfig load(String yaml, Map<String, String> overrides) {
        Settings settings = SettingsFile.parse(yaml, overrides);
        return KafkaSettings.of(
                Layout.of(settings), settings.network(), settings.broker().kafka());
    }
}

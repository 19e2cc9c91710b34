package io.sensorline.core.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private static final Access ACCESS = new Access(
            1,
            Stream.of(Token.values())
                    .collect(Collectors.toMap(kind -> kind, kind -> Access.digest(kind.label() + "-secret"))),
            List.of());

    private record Sent(String method, String path, Map<String, String> headers) implements Gate.Request {
        @Override
        public String host() {
            return header("Host");
        }

        @Override
        public String header(String name) {
            return headers.get(name);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SENSOR_GATEWAY  | GET    | /q/health/ready  | none write monitor read admin
            SENSOR_GATEWAY  | HEAD   | /ping            | none write monitor read admin
            SENSOR_GATEWAY  | POST   | /readings        | write admin
            SENSOR_GATEWAY  | POST   | /q/health        | write admin
            SENSOR_GATEWAY  | GET    | /readings/ledger | write admin
            SENSOR_GATEWAY  | GET    | /api/backlog     | monitor read admin
            SENSOR_GATEWAY  | GET    | /q/healthy       | read admin
            BROKER          | GET    | /q/metrics       | monitor read admin
            ARCHIVE_SINK    | GET    | /api/export      | read admin
            ARCHIVE_SINK    | GET    | /query           | read admin
            METADATA_STREAM | GET    | /                | read admin
            METADATA_STREAM | DELETE | /api/retired     | admin
            """)
    void eachRequestAdmitsJustTheseTokens(Role program, String method, String path, String admitted) {
        Gate gate = new Gate(program, Optional.of(ACCESS), false);

        assertThat(Stream.of("none", "write", "monitor", "read", "admin")
                        .filter(kind -> gate.check(new Sent(
                                        method,
                                        path,
                                        kind.equals("none")
                                                ? Map.of()
                                                : Map.of("Authorization", "Bearer " + kind + "-secret")))
                                .isEmpty()))
                .containsExactly(admitted.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bearer   write-secret          | 0
            Token write-secret             | 0
            Token telegraf:write-secret    | 0
            Basic YW5hOndyaXRlLXNlY3JldA== | 0
            Bearer write-secre             | 401
            Bearer                         | 401
            write-secret                   | 401
            Digest write-secret            | 401
            Basic write-secret!            | 401
            Bearer read-secret             | 403
            Basic YW5hOnJlYWQtc2VjcmV0     | 401
            """)
    void aTokenIsTakenAsClientsSendItAndNeverRepeated(String header, int status) {
        Optional<Gate.Refusal> refusal = new Gate(Role.SENSOR_GATEWAY, Optional.of(ACCESS), false)
                .check(new Sent("POST", "/readings", Map.of("Authorization", header)));

        assertThat(refusal.map(Gate.Refusal::status).orElse(0)).isEqualTo(status);
        refusal.ifPresent(why -> assertThat(why.error()).contains("write token").doesNotContain("secre"));
    }

    @Test
    void openMetricsOpenNothingElse() {
        Gate gate = new Gate(Role.SENSOR_GATEWAY, Optional.of(ACCESS), true);

        assertThat(gate.check(new Sent("GET", "/q/metrics", Map.of()))).isEmpty();
        assertThat(gate.check(new Sent("POST", "/q/metrics", Map.of()))).isPresent();
        assertThat(gate.check(new Sent("GET", "/api/backlog", Map.of()))).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:8480, true", "LocalHost, true", "[::1]:8480, true", "fleet.localhost:80, true",
        "rebound.example:8480, false", "127.0.0.1.example, false", "localhost.example, false", "notlocalhost, false",
        "0.0.0.0:8480, false"
    })
    void withNoSecretsOnlyLoopbackNamesAreAnswered(String host, boolean answered) {
        Gate gate = new Gate(Role.METADATA_STREAM, Optional.empty(), false);

        assertThat(gate.check(new Sent("GET", "/api/sensors", Map.of("Host", host)))
                        .isEmpty())
                .isEqualTo(answered);
    }

    @ParameterizedTest
    @CsvSource({
        "cross-site, no-cors, false",
        "same-site, no-cors, false",
        "cross-site, navigate, true",
        "same-origin, no-cors, true"
    })
    void anotherSiteMayLinkToAPortButNotEmbedIt(String site, String mode, boolean answered) {
        Gate gate = new Gate(Role.ARCHIVE_SINK, Optional.empty(), false);

        assertThat(gate.check(new Sent("GET", "/api/export", Map.of("Sec-Fetch-Site", site, "Sec-Fetch-Mode", mode)))
                        .isEmpty())
                .isEqualTo(answered);
    }

    @Test
    void aTokenDoesNotLeaveTheMachineInTheClear() {
        Caller caller = new Caller(Optional.empty(), Optional.of("read-secret"));

        // Opening sends nothing.
        assertThatThrownBy(() -> caller.open(URI.create("http://pc.invalid:8483/"), Duration.ofSeconds(1)))
                .hasMessageContaining("use https://");
    }
}

package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.security.Tls;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A local installation whose settings open it to other machines. The test itself calls it only on loopback. */
@Tag("long")
class OpenedIT {
    private static final String LINE = "sensor A87; 07/05/2017 19:18; Temperatura; 25";

    @Test
    void itMakesItsOwnSecretsAndDropsThemWhenClosedAgain() throws Exception {
        try (Sensorline line = new Sensorline().up("quarkus.http.host: 0.0.0.0")) {
            Path secrets = line.dir.resolve("secrets");
            HttpClient logger = HttpClient.newBuilder()
                    .sslContext(Tls.trusting(Files.readString(secrets.resolve("ca.pem"))))
                    .build();
            HttpRequest.Builder post = HttpRequest.newBuilder(
                            URI.create("https://127.0.0.1:" + line.portBase + "/readings"))
                    .POST(HttpRequest.BodyPublishers.ofString(LINE));
            assertThat(logger.send(post.build(), HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(401);
            post.header("Authorization", "Bearer " + Files.readString(secrets.resolve("write.token")));
            assertThat(logger.send(post.build(), HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(202);
            line.succeed("drain");
            assertThat(line.archived()).containsExactly(LINE);

            line.succeed("down");
            line.up("");
            assertThat(Sensorline.http(line.portBase, "/readings", LINE).statusCode())
                    .isEqualTo(202);
        }
    }
}

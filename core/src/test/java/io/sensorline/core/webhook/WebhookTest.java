package io.sensorline.core.webhook;

import static io.sensorline.core.webhook.Receiver.start;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.sensorline.core.records.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebhookTest {
    private static final String ODD = "Cámara \"1\"; =?x?= <b>{{.}}\r\nX-Actions: view";
    private static final List<Notification> ONE = List.of(start("hot", "A87"));

    private final Receiver receiver = new Receiver();

    @AfterEach
    void stop() {
        receiver.close();
    }

    @Test
    void plainJsonKeepsNamesAndDigits() throws Exception {
        receiver.webhook("json").send(List.of(start("hot", "A87"), start("hot", ODD)));

        assertThat(receiver.last().body()).startsWith("""
                {"version":1,"notifications":[{"id":"hotA87-start","event":"start","alarm":"hotA87","rule":"hot",\
                "sensor":"A87","gateway":"rpi1","metric":"T","value":47.50,"summary":"hot A87",\
                "startedAt":"1970-01-01T00:00:00Z"},""");
        assertThat(Json.MAPPER
                        .treeToValue(receiver.last().json().at("/notifications/1"), Notification.class)
                        .sensor())
                .isEqualTo(ODD);
    }

    @Test
    void aNameStaysTextInNtfysTitle() throws Exception {
        receiver.webhook("NTFY").send(List.of(start("hot", ODD)));

        String title = receiver.last().headers().getFirst("X-Title");
        assertThat(title).matches("=\\?UTF-8\\?B\\?[A-Za-z0-9+/=]+\\?=");
        assertThat(new String(Base64.getDecoder().decode(title.split("\\?", -1)[3]), UTF_8))
                .isEqualTo("hot: " + ODD);
        assertThat(receiver.last().headers()).doesNotContainKey("X-actions");
        assertThat(receiver.last().body()).isEqualTo("hot " + ODD);
    }

    @Test
    void aFloodIsOneShortMessageForNtfyThatNamesEveryRule() throws Exception {
        List<Notification> flood = new ArrayList<>();
        IntStream.range(0, 10_000).forEach(n -> flood.add(start("hot", "Ñ" + n)));
        flood.add(start("smoke", "kitchen"));
        receiver.webhook("ntfy").send(flood);

        List<String> lines = receiver.last().body().lines().toList();
        assertThat(receiver.last().body().getBytes(UTF_8)).hasSizeLessThan(4096);
        assertThat(lines).contains("smoke kitchen").endsWith("and " + (10_001 - lines.size() + 1) + " more");
    }

    @Test
    void alertmanagerGetsItsPathAndNoTimeFromTheFuture() throws Exception {
        Instant ahead = Instant.now().plusSeconds(3600);
        Receiver.webhook(Map.of("url", "http://" + receiver.host(), "format", "alertmanager"))
                .send(List.of(
                        ONE.getFirst(), new Notification("a", "quorum", null, null, null, null, "x", ahead, ahead)));

        JsonNode alerts = receiver.last().json();
        assertThat(receiver.last().uri()).hasPath("/api/v2/alerts");
        assertThat(alerts.get(0).has("endsAt")).isFalse();
        assertThat(alerts.at("/1/labels")).hasToString("{\"alertname\":\"quorum\",\"service\":\"sensorline\"}");
        assertThat(Instant.parse(alerts.at("/1/startsAt").asText()))
                .isBeforeOrEqualTo(Instant.parse(alerts.at("/1/endsAt").asText()))
                .isBeforeOrEqualTo(Instant.now());
    }

    @ParameterizedTest
    @CsvSource({"'','tk_1\n',Bearer tk_1", "'',Bearer tk_1,Bearer tk_1", "ana:p%40ss@,'',Basic YW5hOnBAc3M="})
    void credentialsGoInTheAuthorizationHeader(String user, String token, String header) throws Exception {
        Receiver.webhook(Map.of("url", "http://" + user + receiver.host() + "/x ", "token", token))
                .send(ONE);

        assertThat(receiver.last().headers().getFirst("Authorization")).isEqualTo(header);
    }

    @ParameterizedTest
    @CsvSource({"307,redirect", "401,token", "404,URL and format", "503,503"})
    void aRefusalSaysWhatToCheck(int status, String advice) {
        receiver.status = status;

        assertThatThrownBy(() -> receiver.webhook("json").send(ONE))
                .isInstanceOf(Undelivered.class)
                .hasMessageContaining(advice);
        assertThat(receiver.requests).hasSize(1);
    }

    @Test
    void aFailureQuotesNoPartOfTheUrl() {
        Webhook webhook = receiver.webhook("json");
        receiver.close();

        assertThatThrownBy(() -> webhook.send(ONE))
                .hasMessage("the webhook takes no connection")
                .hasNoCause();
    }

    @ParameterizedTest
    @CsvSource({
        "localhost/s3cret,'',json,url: expected http",
        "ftp://localhost/s3cret,'',json,url: expected http",
        "http://localhost/s3cret here,'',json,url: expected http",
        "http://localhost:99999/s3cret,'',json,url: expected http",
        "http://localhost/?s3cret,'',ntfy,url: expected the topic",
        "'',s3cret,json,url: needs a value",
        "http://localhost/,s3cret ñ,json,token: expected one word",
        "http://a:s3cret@localhost/,s3cret,json,token: the URL has",
        "http://localhost/s3cret,'',slack,format: expected json"
    })
    void aBadSettingIsNamedAndNotQuoted(String url, String token, String format, String problem) {
        assertThatThrownBy(() -> Receiver.webhook(Map.of("url", url, "token", token, "format", format)))
                .hasMessageContaining(problem)
                .hasMessageNotContaining("s3cret")
                .hasNoCause();
    }
}

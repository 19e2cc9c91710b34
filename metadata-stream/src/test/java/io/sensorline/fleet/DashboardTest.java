package io.sensorline.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sensorline.core.records.Json;
import io.sensorline.core.topics.Topic;
import io.sensorline.fixture.TestKafka;
import io.sensorline.fixture.Topics;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

@QuarkusTest
@QuarkusTestResource(TestKafka.class)
@QuarkusTestResource(Neighbours.class)
class DashboardTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)> &#/?\"";

    @Inject
    Config config;

    @TestHTTPResource("/")
    URI home;

    private final Metadata gateway = new Metadata("<b>pi</b>");
    private ChromeDriver browser;

    @BeforeEach
    void open() {
        browser = Chromium.start();
    }

    @AfterEach
    void close() {
        browser.quit();
    }

    @Test
    void everyPageShowsTheFleetLiveAndNamesStayText() throws Exception {
        browser.get(home.toString());
        shows("main", "Broker 1", "Archive", "off");

        gateway.causes = Map.of("value", 1);
        report("25.50");
        send(Topic.ALARMS, """
                {"version":1,"id":"a","rule":"<i>hot</i>","sensor":%s,"gateway":"g","metric":"Temperatura","told":"start",
                 "first":{"time":"%2$s","value":47.5},"last":{"time":"%2$s","value":48.10},"heard":"%2$s"}
                """.formatted(Json.text(MARKUP), Instant.now()));
        send(
                Topic.REJECTED,
                "{\"gateway\":\"g\",\"cause\":\"value: expected a number\",\"text\":\"<script>x</script>\"}");
        shows(".verdict", "1 alarm", "<i>hot</i>: Temperatura of sensor " + MARKUP + " read 48.10");
        shows("main", "<b>pi</b>", "spool 0 B of 1,000 B");
        send(Topic.ALARMS, null);
        await().atMost(Topics.PATIENCE).until(() -> !browser.getTitle().contains("alarm"));

        browser.findElement(By.linkText("Sensors")).click();
        find("input[type=search]").sendKeys("ONERROR");
        shows(".pager", "1 sensor");
        shows(".list", MARKUP, "25.50");
        find(".sensor").click();
        shows("h1", MARKUP);
        find(".charts canvas");
        report("26.00");
        shows(".latest", "26.00");
        find(".title button").click();
        shows("h1", "Retired");

        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
        Map.of("Rejects", "<script>x</script>", "Trends", "Compression", "Overview", "Share reporting")
                .forEach((page, text) -> {
                    browser.findElement(By.linkText(page)).click();
                    shows("main", text, "<b>pi</b>");
                    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                            .as("the width of " + page + " on a phone")
                            .isLessThanOrEqualTo(360);
                });
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
                .as("errors of scripts, of requests, and against the Content-Security-Policy")
                .isEmpty();
        assertThatThrownBy(() -> browser.executeScript("document.body.innerHTML = '<b>'"))
                .hasMessageContaining("TrustedHTML");
    }

    private void report(String value) throws Exception {
        Instant now = Instant.now();
        send(Topic.METADATA, Json.text(gateway.batch(now, now, List.of(Metadata.reading(MARKUP, now, value)))));
    }

    private void send(Topic topic, String value) throws Exception {
        new Topics(config.getValue("kafka.bootstrap.servers", String.class))
                .send(List.of(
                        new ProducerRecord<>(topic.topicName(), "a", value == null ? null : value.getBytes(UTF_8))));
    }

    private WebElement find(String selector) {
        return await().atMost(Topics.PATIENCE)
                .ignoreExceptions()
                .until(() -> browser.findElement(By.cssSelector(selector)), _ -> true);
    }

    private void shows(String selector, String... texts) {
        await().atMost(Topics.PATIENCE)
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(() -> assertThat(
                                browser.findElement(By.cssSelector(selector)).getText())
                        .contains(texts));
    }
}

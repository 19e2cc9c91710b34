package io.sensorline.gateway.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.mqtt.MqttQoS;
import io.sensorline.core.formats.Options;
import io.sensorline.core.rules.Rules;
import io.sensorline.gateway.Spooled;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.screen.Intake;
import io.sensorline.gateway.spool.Piece;
import io.sensorline.gateway.spool.Spool;
import io.vertx.mqtt.messages.MqttPublishMessage;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GatheringTest {
    @Test
    void theRejectsOfOneMessageShareAPiece() {
        String noise = "not; a; reading\n".repeat(500);

        assertThat(pieces(noise)).map(Spooled::text).containsExactly(noise);
    }

    @Test
    void aMessageOfManyReadingsIsCutAndLosesNone() {
        List<Piece> pieces = pieces("{\"a\":1,\"b\":2,\"c\":3}\n".repeat(4000));

        assertThat(pieces).map(Piece::lines).containsExactly(10_000, 2000);
    }

    private static List<Piece> pieces(String payload) {
        Topics topics = new Topics(PayloadsTest.settings(Map.of("url", "mqtt://127.0.0.1", "topics", "lab/#")));
        MqttPublishMessage packet = MqttPublishMessage.create(
                1, MqttQoS.AT_LEAST_ONCE, false, false, "lab/bench", Unpooled.copiedBuffer(payload, UTF_8));
        try (Spool spool = new Spool(Spool.inMemory(), 1 << 30, () -> Long.MAX_VALUE)) {
            Intake intake = new Intake(
                    new Rules(Map.of()), spool, ZoneOffset.UTC, InstantSource.system(), new SimpleMeterRegistry());
            Gathering gathering = new Gathering(intake, "mqtt:test");
            gathering.add(
                    new Message(packet, new Moment(Instant.now(), null)),
                    new Payloads(topics, ZoneOffset.UTC, Options.NONE));
            return gathering.finish();
        }
    }
}

package io.sensorline.gateway.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.gateway.clock.Moment;
import io.vertx.mqtt.messages.MqttPublishMessage;
import java.util.zip.CRC32C;

/** One delivery from a broker. */
record Message(MqttPublishMessage packet, Moment arrival) {
    String topic() {
        return packet.topicName();
    }

    byte[] payload() {
        return packet.payload().getBytes();
    }

    /** Whether the broker keeps it until it is acknowledged: QoS 1. */
    boolean isKept() {
        return packet.qosLevel().value() > 0;
    }

    /** The same at each delivery of a kept message. */
    long identity() {
        CRC32C checksum = new CRC32C();
        checksum.update(topic().getBytes(UTF_8));
        checksum.update(payload());
        return checksum.getValue() << 16 | packet.messageId();
    }

    /** About what it takes of the heap. */
    int weight() {
        return 400 + topic().length() + packet.payload().length();
    }
}

package io.sensorline.core.settings;

/** The keys under {@code sensorline.gateway.mqtt.<name>}. */
public interface MqttSettings {}

package io.sensorline.core.settings;

/** The keys under {@code sensorline.gateway.clock}. */
public interface ClockSettings {}

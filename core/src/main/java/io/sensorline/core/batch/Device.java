package io.sensorline.core.batch;

/** The gateway that sealed a batch. */
public record Device(String gateway, String deviceType, String firmware) {}

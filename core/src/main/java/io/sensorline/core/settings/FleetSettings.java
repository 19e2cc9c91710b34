package io.sensorline.core.settings;

/** The keys under {@code sensorline.fleet}. */
public interface FleetSettings {}

package io.sensorline.core.settings;

/** The keys under {@code sensorline.security}. */
public interface SecuritySettings {}

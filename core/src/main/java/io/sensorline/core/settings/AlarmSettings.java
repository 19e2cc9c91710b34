package io.sensorline.core.settings;

/** The keys under {@code sensorline.alarms}. */
public interface AlarmSettings {}

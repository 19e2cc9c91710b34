package io.sensorline.core.intake;

import java.util.List;

/**
 * What a gateway has yet to hand to Kafka.
 *
 * @param spooledLines accepted, and not yet acknowledged by the brokers
 * @param unreadBytes in the followed files
 * @param unfinishedBytes at the ends of followed files, waiting for a line end
 * @param problems what holds it up, if anything does
 */
public record Backlog(
        String gateway,
        long spooledLines,
        long spoolBytes,
        long spoolLimit,
        long unreadBytes,
        long unfinishedBytes,
        List<String> problems) {}

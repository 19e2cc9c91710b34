package io.sensorline.campaign.report;

import io.sensorline.campaign.faults.Fault;
import java.time.Duration;

/**
 * What one fault did, from its start until the pipeline was whole again.
 *
 * @param pause the longest in urgent readings
 * @param elections of a controller
 * @param exits of programs that the campaign had not killed
 */
public record Outcome(Fault fault, Duration pause, long elections, long rebalances, long exits) {}

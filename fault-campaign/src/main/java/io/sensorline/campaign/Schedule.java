package io.sensorline.campaign;

import io.sensorline.campaign.faults.Deck;
import io.sensorline.campaign.faults.Fault;
import java.time.Duration;
import java.util.List;

/** Which faults to run, and when to stop: after so many, or once the time is up, whichever comes first. */
record Schedule(long seed, Deck deck, List<Fault> leftOut, int faults, Duration duration) {}

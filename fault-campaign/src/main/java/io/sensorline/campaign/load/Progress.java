package io.sensorline.campaign.load;

/**
 * How far a source has come.
 *
 * @param accepted the lines below this number must come out
 * @param offered those from {@code accepted} up to this one got no answer, and may come out or not
 */
public record Progress(int accepted, int offered) {}

package io.sensorline.campaign.load;

/** Where a source's lines are handed over. */
interface Inlet {
    /**
     * Returns whether the lines are now accepted. If not, the same lines are offered again, and must not double.
     *
     * @param first the number of the first line
     */
    boolean offer(int first, byte[] lines);
}

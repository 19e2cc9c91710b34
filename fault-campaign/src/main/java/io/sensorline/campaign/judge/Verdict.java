package io.sensorline.campaign.judge;

import java.util.List;

/**
 * A finding for each place.
 *
 * @param allowedRepeats urgent readings that came again on the priority topic under the same id
 */
public record Verdict(List<Finding> findings, long allowedRepeats) {
    public Finding at(Place place) {
        return findings.stream()
                .filter(finding -> finding.place() == place)
                .findFirst()
                .orElseThrow();
    }

    public boolean isClean() {
        return findings.stream().allMatch(Finding::isClean);
    }
}

package io.sensorline.campaign.rig;

/** The product's programs. */
public enum Role {
    BROKER("broker"),
    GATEWAY("sensor-gateway"),
    ROUTER("priority-router"),
    METADATA("metadata-stream"),
    ARCHIVE("archive-sink");

    private final String program;

    Role(String program) {
        this.program = program;
    }

    /** Its name in the package. */
    String program() {
        return program;
    }
}

package io.sensorline.core.records;

/** The fixed text of a value of the readings topic, as routers write it. */
final class ReadingsLayout {
    static final byte[] SENSOR = JsonBytes.fixed("{\"version\":" + Json.RECORD_VERSION + ",\"sensor\":\"");
    static final byte[] GATEWAY = JsonBytes.fixed("\",\"gateway\":\"");
    static final byte[] FIRST_TIME = JsonBytes.fixed("\",\"readings\":[{\"time\":");
    static final byte[] NEXT_TIME = JsonBytes.fixed("},{\"time\":");
    static final byte[] SECONDS = JsonBytes.fixed(",\"seconds\":true");
    static final byte[] METRIC = JsonBytes.fixed(",\"metric\":\"");
    static final byte[] VALUE = JsonBytes.fixed("\",\"value\":");
    static final byte[] END = JsonBytes.fixed("}]}");

    private ReadingsLayout() {}
}

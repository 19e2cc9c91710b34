package io.sensorline.fleet;

import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.records.MetadataRecord;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Makes metadata records as a router would, for one run of one gateway whose heartbeat is every 30 s. */
public final class Metadata {
    public final String gateway;
    public String source = "http";
    public String firmware = "1.0";
    public long spoolBytes;
    public List<Heartbeat.Chip> chips = List.of();
    public Heartbeat.UnsureClock unsureClock;
    public Map<String, Integer> causes = Map.of();
    public boolean beats = true;
    public long sequence;

    public Metadata(String gateway) {
        this.gateway = gateway;
    }

    public static MetadataRecord.SensorSummary reading(String sensor, Instant time, String value) {
        return new MetadataRecord.SensorSummary(
                sensor, 1, time, time, List.of(new MetadataRecord.Latest("Temperatura", time, value)));
    }

    /** The times are by the gateway's clock and by the brokers'. */
    public MetadataRecord batch(Instant arrival, Instant received, List<MetadataRecord.SensorSummary> sensors) {
        int rejected = causes.values().stream().mapToInt(Integer::intValue).sum();
        return new MetadataRecord(
                1,
                gateway + "-" + ++sequence,
                0,
                gateway,
                "Pi 3",
                firmware,
                source,
                "sensorline.raw",
                "lines",
                arrival,
                received,
                100 * sensors.size(),
                25 * sensors.size(),
                null,
                null,
                sensors.size(),
                rejected,
                0,
                causes,
                7,
                MetadataRecord.Outcome.of(sensors.size(), rejected),
                sensors,
                beats ? new Heartbeat(arrival, 30, spoolBytes, 1000, chips, unsureClock) : null);
    }
}

package io.sensorline.cli.bench.load;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The ways in which a workload can be written. */
public enum Spelling {
    LINES("lines", ""),
    CSV_LONG("CSV, a row for each value", "time,sensor,metric,value\n"),
    CSV_WIDE("CSV, a row for each time", "time,sensor," + String.join(",", Workload.METRICS) + "\n"),
    INFLUX("InfluxDB line protocol", ""),
    JSON_LONG("JSON, an object for each value", ""),
    JSON_WIDE("JSON, an object for each time", "");

    /** One moment, in each form that is needed. */
    record When(String local, String iso, long epochSecond) {
        private static final DateTimeFormatter LOCAL =
                DateTimeFormatter.ofPattern("dd/MM/uuuu HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

        static When of(long epochSecond) {
            Instant time = Instant.ofEpochSecond(epochSecond);
            return new When(LOCAL.format(time), time.toString(), epochSecond);
        }
    }

    private final String title;
    private final String header;

    Spelling(String title, String header) {
        this.title = title;
        this.header = header;
    }

    public String title() {
        return title;
    }

    String header() {
        return header;
    }

    static void line(StringBuilder out, String sensor, When time, String metric, String value) {
        out.append("sensor ").append(sensor).append("; ").append(time.local()).append("; ");
        out.append(metric).append("; ").append(value).append('\n');
    }

    /** Writes a sensor's value of each metric. */
    void write(StringBuilder out, String sensor, When time, String[] values) {
        String object = this == JSON_LONG || this == JSON_WIDE
                ? "{\"time\":\"" + time.iso() + "\",\"sensor\":\"" + sensor + "\""
                : "";
        for (int i = 0; i < values.length; i++) {
            String metric = Workload.METRICS.get(i);
            switch (this) {
                case LINES -> line(out, sensor, time, metric, values[i]);
                case CSV_LONG ->
                    out.append(String.join(",", time.iso(), sensor, metric, values[i]))
                            .append('\n');
                case JSON_LONG -> out.append(object + ",\"metric\":\"" + metric + "\",\"value\":" + values[i] + "}\n");
                case CSV_WIDE ->
                    out.append(i == 0 ? time.iso() + "," + sensor : "").append("," + values[i]);
                case INFLUX ->
                    out.append(i == 0 ? "air,sensor_id=" + sensor + " " : ",").append(metric + "=" + values[i]);
                case JSON_WIDE -> out.append(i == 0 ? object : "").append(",\"" + metric + "\":" + values[i]);
            }
        }
        out.append(
                switch (this) {
                    case CSV_WIDE -> "\n";
                    case INFLUX -> " " + time.epochSecond() + "\n";
                    case JSON_WIDE -> "}\n";
                    case LINES, CSV_LONG, JSON_LONG -> "";
                });
    }
}

package io.sensorline.core.records;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Reads one value of the metadata topic. The sensors' summaries, which are nearly all of it, are streamed. */
final class MetadataReader {
    private final JsonParser json;
    private final TimeTokens times = new TimeTokens();

    private MetadataReader(JsonParser json) {
        this.json = json;
    }

    static MetadataRecord read(byte[] value) throws IOException {
        try (JsonParser json = Json.FACTORY.createParser(value)) {
            return new MetadataReader(json).record();
        }
    }

    private MetadataRecord record() throws IOException {
        expect(json.nextToken() == JsonToken.START_OBJECT, "an object");
        ObjectNode head = Json.MAPPER.createObjectNode();
        List<MetadataRecord.SensorSummary> sensors = new ArrayList<>();
        String field;
        while ((field = json.nextFieldName()) != null) {
            json.nextToken();
            if (field.equals("sensors")) {
                head.putArray(field);
                while (nextElement()) {
                    sensors.add(summary());
                }
            } else {
                head.set(field, json.readValueAsTree());
            }
        }
        MetadataRecord record = Json.MAPPER.treeToValue(head, MetadataRecord.class);
        return record.asPart(record.part(), sensors);
    }

    private MetadataRecord.SensorSummary summary() throws IOException {
        String sensor = null;
        int count = 0;
        Instant first = null;
        Instant last = null;
        List<MetadataRecord.Latest> latest = new ArrayList<>(4);
        String field;
        while ((field = json.nextFieldName()) != null) {
            json.nextToken();
            switch (field) {
                case "sensor" -> sensor = json.getValueAsString();
                case "count" -> count = json.getIntValue();
                case "firstTime" -> first = times.read(json).instant();
                case "lastTime" -> last = times.read(json).instant();
                case "latest" -> {
                    while (nextElement()) {
                        latest.add(latest());
                    }
                }
                default -> json.skipChildren();
            }
        }
        if (sensor == null || first == null || last == null) {
            throw new JsonParseException(json, "expected a sensor, a firstTime and a lastTime");
        }
        return new MetadataRecord.SensorSummary(sensor, count, first, last, latest);
    }

    private MetadataRecord.Latest latest() throws IOException {
        String metric = null;
        Instant time = null;
        String value = null;
        String field;
        while ((field = json.nextFieldName()) != null) {
            JsonToken token = json.nextToken();
            switch (field) {
                case "metric" -> metric = json.getValueAsString();
                case "time" -> time = times.read(json).instant();
                case "value" -> value = token.isNumeric() ? json.getText() : null;
                default -> json.skipChildren();
            }
        }
        if (metric == null || time == null || value == null) {
            throw new JsonParseException(json, "expected a metric, a time and a number");
        }
        return new MetadataRecord.Latest(metric, time, value);
    }

    /** Steps into the next object of an array, if there is one. */
    private boolean nextElement() throws IOException {
        expect(json.getParsingContext().inArray(), "an array");
        JsonToken token = json.nextToken();
        expect(token == JsonToken.START_OBJECT || token == JsonToken.END_ARRAY, "an object");
        return token == JsonToken.START_OBJECT;
    }

    private void expect(boolean holds, String what) throws JsonParseException {
        if (!holds) {
            throw new JsonParseException(json, "expected " + what);
        }
    }
}

package io.sensorline.core.records;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Limits;
import io.sensorline.core.reading.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads values of the readings topic. Not for several threads. */
public final class ReadingsReader {
    /** A reading's fields, in the order in which routers write them. */
    private static final SerializedString[] USUAL = {
        new SerializedString("time"), new SerializedString("metric"), new SerializedString("value")
    };

    private final TimeTokens times = new TimeTokens();

    /**
     * Returns all the readings of one value.
     *
     * @throws IOException if a router did not write it
     * @throws NewerFormat if the router of a later release did
     */
    public List<Reading> read(byte[] value) throws IOException {
        List<Reading> readings = new ArrayList<>();
        try (JsonParser json = Json.FACTORY.createParser(value)) {
            expect(json, json.nextToken() == JsonToken.START_OBJECT, "an object");
            String sensor = null;
            String field;
            while ((field = json.nextFieldName()) != null) {
                json.nextToken();
                switch (field) {
                    case "version" ->
                        NewerFormat.check("a record of readings", json.getIntValue(), Json.RECORD_VERSION);
                    case "sensor" -> sensor = name(json);
                    case "readings" -> {
                        while (sensor != null && json.nextToken() == JsonToken.START_OBJECT) {
                            readings.add(reading(sensor, json));
                        }
                        expect(json, json.currentToken() == JsonToken.END_ARRAY, "a sensor, then its readings");
                    }
                    default -> json.skipChildren();
                }
            }
            expect(json, !readings.isEmpty(), "readings");
        }
        return readings;
    }

    private Reading reading(String sensor, JsonParser json) throws IOException {
        EventTime at = null;
        boolean seconds = false;
        String metric = null;
        String value = null;
        for (int place = 0; ; place++) {
            // The parser checks for an expected name faster than it looks one up.
            if (place < USUAL.length) {
                json.nextFieldName(USUAL[place]);
            } else {
                json.nextToken();
            }
            if (json.currentToken() != JsonToken.FIELD_NAME) {
                break;
            }
            String field = json.currentName();
            JsonToken token = json.nextToken();
            switch (field) {
                case "time" -> at = times.read(json);
                case "seconds" -> seconds = json.getBooleanValue();
                case "metric" -> metric = name(json);
                case "value" -> value = token.isNumeric() ? json.getText() : null;
                default -> json.skipChildren();
            }
        }
        if (at == null || metric == null || value == null) {
            throw new JsonParseException(json, "expected a time, a metric and a value");
        }
        if (!seconds && at.precision() == EventTime.SECONDS && at.epochSecond() % 60 == 0) {
            at = new EventTime(at.epochSecond(), 0, EventTime.MINUTES);
        }
        return new Reading(sensor, at, metric, value);
    }

    /** A line end in a name would forge a line of the archive. */
    private static String name(JsonParser json) throws IOException {
        String name = json.getText();
        expect(json, json.currentToken() == JsonToken.VALUE_STRING && !Limits.hasControl(name), "a name");
        return name;
    }

    private static void expect(JsonParser json, boolean holds, String what) throws JsonParseException {
        if (!holds) {
            throw new JsonParseException(json, "expected " + what);
        }
    }
}

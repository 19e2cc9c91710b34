package io.sensorline.core.records;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.time.Instant;

/** Times in JSON, as ISO 8601. The last one is remembered, since a batch's sensors mostly share theirs. */
final class Instants {
    private record Spelling(Instant time, String text) {}

    private static final Spelling FIRST = new Spelling(Instant.EPOCH, Instant.EPOCH.toString());

    private Instants() {}

    static SimpleModule module() {
        return new SimpleModule("instants")
                .addSerializer(Instant.class, new Writer())
                .addDeserializer(Instant.class, new Reader());
    }

    private static final class Writer extends JsonSerializer<Instant> {
        private volatile Spelling last = FIRST;

        @Override
        public void serialize(Instant time, JsonGenerator json, SerializerProvider provider) throws IOException {
            Spelling spelling = last;
            if (!spelling.time().equals(time)) {
                spelling = new Spelling(time, time.toString());
                last = spelling;
            }
            json.writeString(spelling.text());
        }
    }

    private static final class Reader extends JsonDeserializer<Instant> {
        private volatile Spelling last = FIRST;

        @Override
        public Instant deserialize(JsonParser json, DeserializationContext context) throws IOException {
            String text = json.getText();
            Spelling spelling = last;
            if (!spelling.text().equals(text)) {
                spelling = new Spelling(Instant.parse(text), text);
                last = spelling;
            }
            return spelling.time();
        }
    }
}

package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The one JSON dialect: times in ISO 8601, no nulls, and unknown fields ignored, so that fields can be added. */
public final class Json {
    /** The {@code version} field of every record on the topics that users read. */
    public static final int RECORD_VERSION = 1;

    public static final ObjectMapper MAPPER = configure(new ObjectMapper());

    private Json() {}

    public static ObjectMapper configure(ObjectMapper mapper) {
        return mapper.registerModules(new JavaTimeModule(), Instants.module())
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    public static byte[] write(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Object value) {
        return new String(write(value), UTF_8);
    }

    public static <T> T read(byte[] json, Class<T> type) throws IOException {
        T value = MAPPER.readValue(json, type);
        if (value == null) {
            throw new IOException("expected an object, found null");
        }
        return value;
    }

    /** Refuses a record of a later release, whose other fields may mean anything. */
    static void checkVersion(String what, byte[] record) throws IOException {
        NewerFormat.check(what, read(record, Versioned.class).version(), RECORD_VERSION);
    }

    /** All that every version of a record has in common. */
    record Versioned(int version) {}

    /** Reads JSON that this program stored, where a failure is a fault and not bad input. */
    public static <T> T readOwn(String json, Class<T> type) {
        try {
            return read(json.getBytes(UTF_8), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

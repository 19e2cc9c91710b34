package io.sensorline.service;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.jackson.ObjectMapperCustomizer;
import io.sensorline.core.records.Json;
import jakarta.inject.Singleton;

/** Makes the HTTP APIs write JSON as the topics have it. */
@Singleton
final class JsonDialect implements ObjectMapperCustomizer {
    @Override
    public void customize(ObjectMapper mapper) {
        Json.configure(mapper);
    }
}

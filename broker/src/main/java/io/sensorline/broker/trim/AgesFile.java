package io.sensorline.broker.trim;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.kafka.common.utils.Utils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries {@link Ages} over restarts. Whatever goes wrong with the file only makes records stay longer. */
final class AgesFile {
    private static final Logger LOG = LoggerFactory.getLogger(AgesFile.class);
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    /** The running time that a restart may lose, for the sake of the SD card. */
    private static final Duration SAVE_INTERVAL = Duration.ofMinutes(15);

    private final Path file;
    private long savedAt;

    AgesFile(Path file) {
        this.file = file;
    }

    Ages load() {
        try {
            Ages ages = Files.exists(file) ? JSON.readValue(file.toFile(), Ages.class) : Ages.NONE;
            savedAt = ages.now();
            return ages;
        } catch (IOException e) {
            LOG.warn("Cannot read {}, so all records count as new: {}", file, e.toString());
            return Ages.NONE;
        }
    }

    void saveIfDue(Ages ages) {
        if (ages.now() - savedAt < SAVE_INTERVAL.toMillis()) {
            return;
        }
        savedAt = ages.now();
        try {
            Path draft = Files.write(Path.of(file + ".new"), JSON.writeValueAsBytes(ages));
            Utils.flushFileIfExists(draft);
            Utils.atomicMoveWithFallback(draft, file);
        } catch (IOException e) {
            LOG.warn("Cannot write {}: {}", file, e.toString());
        }
    }
}

package io.sensorline.gateway.tail;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.fixture.Stored;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredCursorTest extends Following {
    @ParameterizedTest
    @MethodSource(Stored.ALL)
    void theFollowedFileIsReadOnFromWhereItWasLeft(Stored stored) throws IOException {
        stored.copy("sensor-gateway", dir);
        stored.copy("metricas", log.getParent());
        patterns = List.of("logs/fichero_metricas.log");
        append(log.resolveSibling("fichero_metricas.log"), lines(1, 1));

        start();

        assertThat(shipped()).endsWith(lines(1, 1)).doesNotContain("sensor A87");
    }
}

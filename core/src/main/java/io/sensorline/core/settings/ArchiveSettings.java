package io.sensorline.core.settings;

import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** The keys under {@code sensorline.archive}. */
public interface ArchiveSettings {
    @WithDefault("metricas/agrupacion_metricas.log")
    Path file();

    /** Whether the file is closed and compressed when a new day begins. */
    @WithDefault("false")
    @WithConverter(Converters.Switch.class)
    boolean daily();

    /** Whether the archive's history is kept and served. */
    @WithDefault("true")
    @WithConverter(Converters.Switch.class)
    boolean history();

    /** What DuckDB may use, outside the heap. Larger sorts go through the disk. */
    @WithDefault("256MB")
    @WithConverter(Memory.class)
    long historyMemory();

    /** A size that DuckDB can work in. */
    final class Memory implements Converter<Long> {
        private static final long LEAST = 128L << 20;

        @Override
        public @Nullable Long convert(String text) {
            Long bytes = new Converters.Size().convert(text);
            if (bytes != null && bytes < LEAST) {
                throw new IllegalArgumentException("expected a size of 128MB or more, found \"" + text + "\"");
            }
            return bytes;
        }
    }
}

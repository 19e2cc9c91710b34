package io.sensorline.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.service.graal.JniUses;
import io.sensorline.service.graal.Library;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Member;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No native image is built in the tests. This holds what its builder would be told to the jars that we ship. */
class NativeRegistrationsTest {
    private final ClassLoader loader = getClass().getClassLoader();

    @ParameterizedTest
    @CsvSource({
        "ZSTD, ZstdInputStreamNoFinalizer.srcPos, ZstdInputStreamNoFinalizer.needRead",
        "PI4J, FileDescriptor.fd, FileDescriptor.sync",
        "DUCKDB, DuckDBVector.org.duckdb.DuckDBVector, DuckDBVector.getLocalDate"
    })
    void findsWhatEachLibraryAsksOfJava(Library library, String used, String unused) throws IOException {
        try (InputStream file =
                loader.getResourceAsStream(library.resource("aarch64").orElseThrow())) {
            JniUses uses = JniUses.of(file.readAllBytes(), loader);

            assertThat(Stream.<Member>concat(uses.methods().stream(), uses.fields().stream())
                            .map(member -> member.getDeclaringClass().getSimpleName() + "." + member.getName()))
                    .contains(used)
                    .doesNotContain(unused);
        }
        library.resource("amd64")
                .ifPresent(resource -> assertThat(loader.getResource(resource)).isNotNull());
    }
}

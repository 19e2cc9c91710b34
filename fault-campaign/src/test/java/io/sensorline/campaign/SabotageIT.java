package io.sensorline.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The campaign must fail a product that lacks one of its safeguards. This takes root, and some minutes. */
@EnabledIfSystemProperty(named = "sabotage", matches = "true")
class SabotageIT {
    private static final Path PACKAGE = Path.of("../distribution/target/sensorline");
    private static final String RESENDS = "io/sensorline/router/resends/Resends.class";

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    private Path dir;

    @Test
    void reportsRepeatsWhenResendsAreNotRemoved() throws Exception {
        Path home = packageThatKeepsResends();

        Run run = Run.of(dir, "--package", home.toString(), "--only", "drop-acks-kill-gateway", "--faults", "4");

        assertThat(run.status()).isOne();
        assertThat(run.report()).containsPattern(": 0 lost, [1-9][\\d,]* repeated");
    }

    @Test
    void reportsLossesWhenBrokersDoNotSync() throws Exception {
        String neverSync = "sensorline.broker.kafka.log.flush.interval.messages=" + Long.MAX_VALUE;

        Run run = Run.of(dir, "--set", neverSync, "--only", "power-all");

        assertThat(run.status()).isOne();
        assertThat(run.report()).containsPattern(": [1-9][\\d,]* lost");
    }

    /** A copy of the package, in which the router takes every batch for a new one. */
    private Path packageThatKeepsResends() throws IOException {
        Path home = dir.resolve("package");
        try (Stream<Path> files = Files.walk(PACKAGE)) {
            for (Path file : files.toList()) {
                Files.copy(file, home.resolve(PACKAGE.relativize(file)));
            }
        }
        Path router = home.resolve("lib/priority-router");
        compileAgainst(router, Path.of("src/test/resources/sabotage/Resends.java"));
        try (FileSystem jar = FileSystems.newFileSystem(router.resolve("app/priority-router.jar"))) {
            Files.delete(jar.getPath(RESENDS));
            Files.copy(dir.resolve(RESENDS), jar.getPath(RESENDS));
        }
        return home;
    }

    private void compileAgainst(Path program, Path source) throws IOException {
        try (Stream<Path> files = Files.walk(program)) {
            String jars = files.map(Path::toString)
                    .filter(file -> file.endsWith(".jar"))
                    .collect(Collectors.joining(File.pathSeparator));
            int status = ToolProvider.getSystemJavaCompiler()
                    .run(null, null, null, "-proc:none", "-cp", jars, "-d", dir.toString(), source.toString());
            assertThat(status).as("status of the compiler").isZero();
        }
    }
}

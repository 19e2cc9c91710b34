package io.sensorline.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class StoredInstallationTest {
    @Test
    void thatOfEachEarlierVersionKeepsItsPorts() throws IOException {
        File[] versions = new File("../kafka-fixture/stored").listFiles(File::isDirectory);

        assertThat(versions)
                .isNotEmpty()
                .allSatisfy(version -> assertThat(Installation.find(version.toPath())
                                .orElseThrow()
                                .bootstrap())
                        .startsWith("127.0.0.1:8484,"));
    }
}

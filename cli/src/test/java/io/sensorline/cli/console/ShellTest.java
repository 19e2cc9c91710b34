package io.sensorline.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    @ParameterizedTest
    @ValueSource(strings = {"site/secrets", "my site", "Ana's $HOME; *"})
    void aShellReadsAPathBackAsOneWord(String path) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf '[%s]' " + Shell.word(Path.of(path))).start();

        assertThat(shell.getInputStream()).asString(UTF_8).isEqualTo("[" + path + "]");
    }
}

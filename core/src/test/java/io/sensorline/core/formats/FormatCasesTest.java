package io.sensorline.core.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each input in the folder has a file of what it must give, which starts with its options as "# key=value". */
class FormatCasesTest {
    private static final Path FOLDER = Path.of("src/test/resources/formats");

    static List<String> inputs() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.endsWith(".expected"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void anInputGivesWhatIsExpected(String name) throws IOException {
        assertThat(Cases.read(Files.readAllBytes(FOLDER.resolve(name)), options(name), null)
                        .lines())
                .containsExactlyElementsOf(
                        expected(name).filter(line -> !line.startsWith("# ")).toList());
    }

    /** The check is in {@link Cases#read}: nothing is thrown, and gateway and router agree. */
    @ParameterizedTest
    @MethodSource("inputs")
    void damageToAnInputNeverBreaksItsParser(String name) throws IOException {
        byte[] input = Files.readAllBytes(FOLDER.resolve(name));
        byte[] signs = "\",;\t\n\r{}[]\\ =:.-09\0ñ".getBytes(ISO_8859_1);
        Random random = new Random(name.hashCode());
        for (int round = 0; round < 20; round++) {
            byte[] damaged = Arrays.copyOf(input, 1 + random.nextInt(input.length));
            damaged[random.nextInt(damaged.length)] = signs[random.nextInt(signs.length)];

            assertThat(Cases.read(damaged, options(name), null)).doesNotContainPattern("the parser of (?!radio)");
        }
    }

    @Test
    void theExampleInTheDocsIsTheOneThatIsTested() throws IOException {
        String source = Files.readString(Path.of("src/test/java/io/sensorline/core/formats/RadioFormat.java"));

        assertThat(Files.readString(Path.of("../docs/formats.md")))
                .contains(source.substring(source.indexOf("public final")));
    }

    private static Options options(String name) throws IOException {
        return Cases.options(expected(name)
                .filter(line -> line.startsWith("# "))
                .flatMap(line -> Stream.of(line.substring(2).split("=", 2)))
                .toArray(String[]::new));
    }

    private static Stream<String> expected(String name) throws IOException {
        return Files.readAllLines(FOLDER.resolve(name.replaceFirst("\\.\\w+$", ".expected"))).stream();
    }
}

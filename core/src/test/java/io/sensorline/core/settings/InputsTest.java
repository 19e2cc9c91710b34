package io.sensorline.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputsTest {
    @Test
    void aSourceGetsTheOptionsOfEachEntryThatMatchesIt() {
        Inputs inputs = inputs("""
                { all: { source: "*", rename: [temperature=Temperatura] },
                  hobo: { source: ["file:*.csv", http], date-order: mdy, missing: [-999], rename: ["Temp, °F=T:F-to-C"] } }""");

        assertThat(inputs.optionsFor("file:a.csv").map())
                .isEqualTo(Map.of(
                        "date-order",
                        "mdy",
                        "missing",
                        "-999",
                        "rename",
                        "temperature=Temperatura\nTemp, °F=T:F-to-C"));
        assertThat(inputs.optionsFor("i2c").map()).isEqualTo(Map.of("rename", "temperature=Temperatura"));
        assertThat(inputs.optionsFor("replay:x").map()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            source: a.csv                     | source
            source: "file:logs/a.csv"         | source
            source: http, rename: [a]         | rename
            source: http, encoding: UTF-16    | encoding
            """)
    void aBadEntryIsRefusedByItsKey(String entry, String key) {
        assertThatThrownBy(() -> inputs("{ x: { " + entry + " } }"))
                .isInstanceOf(BadSettings.class)
                .hasMessageStartingWith("sensorline.gateway.inputs.x." + key + ": ");
    }

    private static Inputs inputs(String yaml) {
        return new Inputs(SettingsFile.parse("sensorline: { gateway: { inputs: " + yaml + " } }", Map.of())
                .gateway()
                .inputs());
    }
}

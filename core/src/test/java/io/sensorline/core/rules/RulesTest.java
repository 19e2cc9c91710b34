package io.sensorline.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.SettingsFile;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private final Rules rules = new Rules(SettingsFile.parse("""
            sensorline:
              rules:
                overheating: { metric: Temperatura, above: 45 }
                frost: { metric: Temperatura, below: 0, sensors: "A*" }
                smoke: { metric: Humo }
                band: { metric: Presión, below: 950, above: 1050.5, sensors: ["B?", "c.1"] }
                warm: { metric: temperatura, above: 60 }
            """, Map.of()).rules());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            above: 45, hysteresis: -2           | expected 0 or more
            hysteresis: 2                       | this rule has no
            above: 10, below: 0, hysteresis: 6  | no value is so far inside
            """)
    void refuseAHysteresisThatCannotWork(String keys, String problem) {
        assertThatThrownBy(
                        () -> SettingsFile.parse("sensorline: { rules: { r: { metric: T, " + keys + " } } }", Map.of()))
                .hasMessageContaining("sensorline.rules.r.hysteresis: " + problem);
    }

    @ParameterizedTest
    @CsvSource({
        "A1,Temperatura,45,''",
        "A1,TEMPERATURA,45.000000000000000001,overheating",
        "A1,Temperatura,1e2,overheating warm",
        "A1,Temperatura,-0.1,frost",
        "A1,Temperatura,-0,''",
        "BA,Temperatura,-5,''",
        "Z,humo,0,smoke",
        "B1,PRESIÓN,949,band",
        "c.1,Presión,1051,band",
        "B1,Presión,1000,''",
        "B12,Presión,949,''",
        "cx1,Presión,949,''"
    })
    void holdPastTheirBoundsForTheirSensors(String sensor, String metric, String value, String holding) {
        Reading reading = new Reading(sensor, new EventTime(0, 0, 0), metric, value);

        assertThat(String.join(" ", rules.sieve().holdingFor(reading))).isEqualTo(holding);
    }
}

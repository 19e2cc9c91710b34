package io.sensorline.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    @Test
    void readsAFileAsWindowsSavesIt() {
        Settings settings = SettingsFile.parse(
                "\uFEFFsensorline:\r\n  zone: Europe/Madrid\r\n  bucket: 15m\r\n  gateway:\r\n    sensors:\r\n      A87: { chip: bme280, address: 0x77 }\r\n",
                Map.of());

        assertThat(settings.zone()).isEqualTo(ZoneId.of("Europe/Madrid"));
        assertThat(settings.bucket()).isEqualTo(Duration.ofMinutes(15));
        assertThat(settings.gateway().sensors().get("A87").address()).isEqualTo(0x77);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# nothing yet",
                "sensorline:",
                "sensorline:\n  rules:\n    # hot: { metric: T }\n  gateway: { sensors: {} }"
            })
    void whatIsCommentedOutGivesTheDefaults(String yaml) {
        Settings settings = SettingsFile.parse(yaml, Map.of());

        assertThat(settings.bucket()).isEqualTo(Duration.ofHours(1));
        assertThat(settings.rules()).isEmpty();
    }

    @Test
    void aKeyMayBeWrittenWithDots() {
        Settings settings = SettingsFile.parse(
                "{ sensorline.zone: Asia/Tokyo, sensorline.bucket: 5m }", Map.of("sensorline.bucket", "2m"));

        assertThat(settings.zone()).hasToString("Asia/Tokyo");
        assertThat(settings.bucket()).hasMinutes(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sensorline: { zona: UTC }                               | sensorline.zona: unknown key
            sensorline: { rules: { a: { metric: T, abov: 1 } } }    | sensorline.rules.a.abov: unknown key
            sensorlin: { zone: UTC }                                | sensorlin: unknown key
            sensorline.zona: UTC                                    | sensorline.zona: unknown key
            sensorline: { zone: Madrid }                            | sensorline.zone: expected a zone such as
            sensorline: { bucket: 60 }                              | sensorline.bucket: expected a time of 1s or more with its unit
            sensorline: { accept-gaps: ture }                       | sensorline.accept-gaps: expected true or false
            sensorline: { rules: { a: { above: 1 } } }              | sensorline.rules.a.metric: needs a value
            sensorline: { rules: { a: {} } }                        | sensorline.rules.a: has no value
            sensorline: { rules: { a: { metric: T, above: } } }     | sensorline.rules.a.above: has no value
            sensorline: { rules: { a: { metric: T, above: hot } } } | sensorline.rules.a.above: expected a number
            sensorline: { rules: { a: { metric: T, above: 0, below: 9 } } } | sensorline.rules.a: a reading is urgent when
            sensorline: { rules: { a: { metric: NO } } }            | sensorline.rules.a.metric: YAML reads words such as NO
            sensorline: { zone: UTC, zone: CET }                    | found duplicate key zone
            sensorline: [                                           | not valid YAML
            sensorline: { gateway: { files: "metricas/*.log" } }    | matches the archive
            sensorline: { gateway: { files: "*/a.log" } }           | a glob only in the last part
            sensorline: { gateway: { sensors: { A: { chip: dht22 } } } }               | sensorline.gateway.sensors.A.chip:
            sensorline: { gateway: { sensors: { A: { chip: bme280, address: 76 } } } } | sensors.A.address: expected an address
            sensorline: { gateway: { sensors: { A: { chip: bme280, simulated: true } } } }    | only in the demo
            sensorline: { gateway: { sensors: { A: { chip: bme280 }, B: { chip: bme280 } } } } | sensor A has the same bus and address
            """)
    void aBadKeyIsNamed(String yaml, String message) {
        assertThatThrownBy(() -> SettingsFile.parse(yaml, Map.of()))
                .isInstanceOf(BadSettings.class)
                .hasMessageContaining(message);
    }
}

package io.sensorline.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChipsCheckTest {
    @Test
    void eachChipHasItsOwnDefaultsAndAnswersToItsPartNumber() {
        Map<String, ChipSettings> sensors = sensors("""
                A: { chip: SHT31, metrics: { temperature: { name: Suelo }, humidity: { offset: -2 } } },
                B: { chip: bh1750, multiplexer: 0x70, channel: 0 },
                C: { chip: bh1750, multiplexer: 0x70, channel: 1 },
                D: { chip: bh1750, multiplexer: 0x71, channel: 1 },
                E: { chip: sht3x, bus: 3 }""");

        assertThat(sensors.get("A").chip()).isEqualTo(ChipModel.SHT3X);
        assertThat(sensors.get("A").address()).isEqualTo(0x44);
        assertThat(sensors.get("A").metricNames()).isEqualTo(Map.of("temperature", "Suelo", "humidity", "Humedad"));
        assertThat(sensors.get("B").address()).isEqualTo(0x23);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chip: dht22                                            | A.chip: expected one of bme280, bmp280, sht3x
            chip: scd41, interval: 2s                              | A.interval: expected 5s or more
            chip: lm75, channel: 1                                 | A.multiplexer: needs the multiplexer's address
            chip: lm75, multiplexer: 0x70                          | A.channel: needs a value
            chip: lm75, multiplexer: 0x70, channel: 8              | A.channel: expected a channel from 0 to 7
            chip: lm75, multiplexer: 0x20, channel: 0              | A.multiplexer: expected an address from 0x70
            chip: bme280, multiplexer: 0x76, channel: 0            | A.address: sensor A's multiplexer has the same
            chip: bh1750, multiplexer: 0x70, channel: 0            | Z.address: sensor A has the same bus and address
            chip: lm75, metrics: { Temperatura: { offset: 1 } }    | A.metrics.Temperatura: expected one of temperature
            chip: lm75, metrics: { temperature: { scale: 2 } }     | A.metrics.temperature: takes only name and offset
            chip: lm75, metrics: { temperature: { offset: 1e99 } } | A.metrics.temperature.offset: expected a number
            chip: sht4x, metrics: { temperature: { name: Humedad } }            | two metrics have the same name
            chip: generic, metrics: { m: { width: 1 } }                         | A.address: needs a value
            chip: generic, address: 0x20                                        | A.metrics: needs at least one
            chip: generic, address: 0x20, metrics: { m: { register: 0x01 } }    | m.width: needs a value
            chip: generic, address: 0x20, metrics: { m: { width: 2 } }          | m.byte-order: needs a value
            chip: generic, address: 0x20, metrics: { m: { width: 1, register: 10 } }        | m.register: expected 0x and
            chip: generic, address: 0x20, metrics: { m: { width: 1, delay: 2s } }           | m.delay: expected at most 1s
            chip: generic, address: 0x20, metrics: { m: { width: 1 }, n: { width: 1 } }     | m.register: needs a value
            """)
    void aBadKeyIsNamed(String keys, String message) {
        assertThatThrownBy(() -> sensors("A: { " + keys + " }, Z: { chip: bh1750 }"))
                .isInstanceOf(BadSettings.class)
                .hasMessageContaining(message);
    }

    private static Map<String, ChipSettings> sensors(String yaml) {
        return SettingsFile.parse("sensorline: { gateway: { sensors: { " + yaml + " } } }", Map.of())
                .gateway()
                .sensors();
    }
}

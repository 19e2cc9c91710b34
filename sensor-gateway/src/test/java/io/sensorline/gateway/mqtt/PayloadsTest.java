package io.sensorline.gateway.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Rows;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.MqttSettings;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.core.time.RepeatedHour;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PayloadsTest {
    private static final ZoneId MADRID = ZoneId.of("Europe/Madrid");
    private static final Instant ARRIVAL = Instant.parse("2026-07-07T10:00:03Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tele/shed/SENSOR              | {"AM2301":{"Temperature":21.50,"Humidity":null},"TempUnit":"C"} | shed AM2301.Temperature 21.50
            shed/tele/SENSOR              | {"DS18B20":{"Id":"011316123456","Temperature":-3.5}}   | shed DS18B20.Temperature -3.5
            porch/sensor/humidity/state   | 61.0                                                   | porch humidity 61.0
            porch/binary_sensor/door/state| ON                                                     | porch door 1
            zigbee2mqtt/hall/north        | {"temperature":19.25,"contact":false,"linkquality":87} | hall/north temperature 19.25, hall/north contact 0
            zigbee2mqtt/plug              | {"power":3,"update":{"installed_version":5},"mode":"x"}| plug power 3
            lab/bench/co2                 | 612                                                    | lab/bench co2 612
            lab/bench/t                   | 21,5 °C                                                | lab/bench t 21.5
            lab/bench                     | {"sensor":"scd41","co2":"612"}                         | lab/bench co2 612
            lab/bench/t                   | {"value":4,"unit":"C"}                                 | lab/bench/t value 4
            lab                           | sensor A87; 07/05/2017 19:18; Temperatura; 25          | A87 Temperatura 25
            lab                           | air,sensor_id=T1 co=0.5 1677742651000000000            | T1 co 0.5
            lab/bench/t                   | 21.5.1                                                 | reject 21.5.1
            lab/bench                     | {"t":21.                                               | reject {"t":21.
            """)
    void messagesBecomeReadings(String topic, String payload, String expected) {
        assertThat(String.join(", ", read("#", topic, payload))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tele/shed/STATE                       | {"UptimeSec":5,"Heap":25}
            tele/shed/LWT                         | Online
            stat/shed/POWER                       | ON
            cmnd/shed/TelePeriod                  | 10
            tasmota/discovery/A1B2/sensors        | {"sn":{"AM2301":{"Temperature":21.5}},"ver":1}
            homeassistant/sensor/porch/t/config   | {"exp_aft":300}
            porch/status                          | offline
            porch/debug                           | [D][sensor:093]: 'T': Sending state 21.5
            porch/sensor/t/state                  | nan
            porch/sensor/ip/state                 | 192.168.1.7
            porch/sensor/uptime/state             | 3600
            porch/sensor/porch_wifi_signal/state  | -67
            porch/switch/relay/state              | ON
            zigbee2mqtt/bridge/info               | {"log_level":1}
            zigbee2mqtt/hall/availability         | {"state":"online"}
            zigbee2mqtt/hall/set                  | {"brightness":5}
            zigbee2mqtt/hall/temperature          | 19.25
            zigbee2mqtt/button                    | {"action":"single","linkquality":5}
            homie/node/$stats/uptime              | 5
            lab/bench/t                           | ``
            """)
    void housekeepingIsNeitherReadingNorReject(String topic, String payload) {
        assertThat(read("#", topic, payload)).isEmpty();
    }

    @Test
    void aFilterSaysWhatItsLevelsName() {
        assertThat(read("farm/{sensor}/+/{sensor}/{metric}", "farm/north/x/3/soil", "31"))
                .containsExactly("north/3 soil 31");
        assertThat(read("farm/{sensor}/{metric}", "farm/a/soil", "{\"value\":31}"))
                .containsExactly("a soil 31");
        assertThat(read("tele/+/STATE", "tele/shed/STATE", "{\"Heap\":25}")).containsExactly("tele/shed/STATE Heap 25");
        assertThat(read("farm/+", "farm/a/soil", "31")).isEmpty();
    }

    @Test
    void aFilterThatAnotherCoversIsLeftOut() {
        Topics topics = new Topics(settings(Map.of("url", "pi", "topics", "a/{sensor}/t,a/#,b/+,b/{metric},b/+/c")));

        assertThat(topics.toSubscribe()).containsExactly("a/#", "b/+", "b/+/c");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            2026-07-07T12:00:01, , 2026-07-07T10:00:01Z
            2026-07-07T11:00:01, , 2026-07-07T10:00:01Z
            2026-07-07T11:00:01, Europe/Madrid, 2026-07-07T09:00:01Z
            2026-07-07T11:47:00, , 2026-07-07T09:47:00Z
            2024-01-01T12:00:00, , 2024-01-01T11:00:00Z
            1970-01-01T00:00:12, , 2026-07-07T10:00:03Z
            """)
    void tasmotaKeepsItsTimeUnlessItsClockIsUnsetOrInAnotherZone(
            String written, @Nullable String zone, Instant expected) {
        Heard heard = hear(
                "#",
                zone == null ? Options.NONE : Options.NONE.with(Options.ZONE, zone),
                "tele/shed/SENSOR",
                "{\"Time\":\"" + written + "\",\"ENERGY\":{\"TotalStartTime\":\"2020-01-01T00:00:00\",\"Power\":5}}");

        assertThat(heard.times).containsExactly(expected);
    }

    @Test
    void badSettingsNameTheirKeyAndKeepThePassword() {
        assertThatThrownBy(() -> settings(Map.of("url", "mqtt://pi:hunter2@host", "topics", "a/#/b", "password", "x")))
                .hasMessageContainingAll("mqtt.test.url: expected", "mqtt.test.topics: expected", "mqtt.test.username")
                .hasMessageNotContaining("hunter2");
    }

    static MqttSettings settings(Map<String, String> keys) {
        Map<String, String> overrides = new HashMap<>();
        keys.forEach((key, value) -> overrides.put("sensorline.gateway.mqtt.test." + key, value));
        return requireNonNull(SettingsFile.parse("", overrides).gateway().mqtt().get("test"));
    }

    private static List<String> read(String filter, String topic, String payload) {
        return hear(filter, Options.NONE, topic, payload).all;
    }

    private static Heard hear(String filter, Options given, String topic, String payload) {
        Heard heard = new Heard();
        new Payloads(new Topics(settings(Map.of("url", "pi", "topics", filter))), MADRID, given)
                .read(topic, payload.getBytes(UTF_8), ARRIVAL, heard);
        return heard;
    }

    private static final class Heard implements Payloads.Listener {
        final List<String> all = new ArrayList<>();
        final List<Instant> times = new ArrayList<>();

        @Override
        public void reading(Reading reading, boolean stamped) {
            all.add(reading.sensor() + " " + reading.metric() + " " + reading.value());
            times.add(reading.time().instant());
        }

        @Override
        public void reject(byte[] bytes, Options options) {
            Rows.learn(bytes, options, null, RepeatedHour.settledAs(null), row -> {
                assertThat(row.readings()).isEmpty();
                all.add(row.cause() == null ? "no reject" : "reject " + new String(bytes, UTF_8));
            });
        }
    }
}

package io.sensorline.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.core.reading.Buckets;
import io.sensorline.core.reading.EventTime;
import io.sensorline.core.reading.Reading;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingsRecordTest {
    private final Reading reading =
            new Reading("A87", new EventTime(1_494_177_480, 0, EventTime.MINUTES), "Temperatura", "25.50");

    @Test
    void isKeyedBySensorAndBucket() {
        assertThat(new Buckets(Duration.ofHours(1)).key("A87", reading.time())).isEqualTo("A87@2017-05-07T17:00:00Z");
        assertThat(new Buckets(Duration.ofMinutes(15)).key("A87", reading.time()))
                .isEqualTo("A87@2017-05-07T17:15:00Z");
        assertThat(new Buckets(Duration.ofHours(1)).key("A", new EventTime(-1, 0, 0)))
                .isEqualTo("A@1969-12-31T23:00:00Z");
    }

    @Test
    void keepsTheDigitsOfItsValues() {
        assertThat(Written.of(List.of(reading)))
                .map(value -> new String(value, UTF_8))
                .containsExactly("""
                {"version":1,"sensor":"A87","gateway":"rpi1",\
                "readings":[{"time":"2017-05-07T17:18:00Z","metric":"Temperatura","value":25.50}]}""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "hello",
                "[]",
                "{}",
                "{'readings':[{}]}",
                "{'sensor':'A','readings':[1]}",
                "{'sensor':'A\\nsensor B','readings':[{'time':'2017-05-07T17:18:00Z','metric':'T','value':1}]}",
                "{'sensor':'A','readings':[{'time':'2017-05-07T17:18:00Z','metric':'T','value':'1; 2'}]}"
            })
    void refusesWhatNoRouterWrote(String value) {
        assertThatThrownBy(
                        () -> new ReadingsReader().read(value.replace('\'', '"').getBytes(UTF_8)))
                .isInstanceOf(IOException.class);
    }

    @Test
    void asksForAnUpgradeRatherThanSkipALaterFormat() {
        assertThatThrownBy(() -> new ReadingsReader().read("{\"version\":2}".getBytes(UTF_8)))
                .isInstanceOf(NewerFormat.class);
    }
}

package io.sensorline.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.source.yaml.YamlConfigSource;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DottedKeysTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "quarkus.http.host: 0.0.0.0",
                "quarkus: {http.host: 0.0.0.0}",
                "quarkus.http: {host: 0.0.0.0}",
                "quarkus: {http: {host: 0.0.0.0}}"
            })
    void theHostIsFoundHoweverItIsNested(String yaml) {
        assertThat(HttpHost.in(yaml)).contains("0.0.0.0");
    }

    @Test
    void kafkasKeysComeOutPlainAndALoggersNameKeepsItsQuotes() throws IOException {
        SmallRyeConfig config = new SmallRyeConfigBuilder()
                .addDefaultInterceptors()
                .withSources(new YamlConfigSource("file", """
                        kafka:
                          security.protocol: SASL_SSL
                          sasl: {jaas.config: 'password="a,b";'}
                        quarkus: {log: {category: {org.apache: {level: INFO}}}}
                        """, 265))
                .withSources(new DottedKeys())
                .build();

        assertThat(config.getValue("kafka.security.protocol", String.class)).isEqualTo("SASL_SSL");
        assertThat(config.getValue("kafka.sasl.jaas.config", String.class)).isEqualTo("password=\"a,b\";");
        assertThat(config.getPropertyNames()).doesNotContain("quarkus.log.category.org.apache.level");
    }
}

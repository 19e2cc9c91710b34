package io.sensorline.core.security;

import java.util.Map;
import javax.net.ssl.SSLContext;
import org.apache.kafka.common.config.AbstractConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;

/** TLS from PEM, which Kafka's client library reads and the JDK does not. */
public final class Tls {
    private Tls() {}

    /** Trusts the authorities in the text, and no others. */
    public static SSLContext trusting(String certificates) {
        return context(Map.of("ssl.truststore.type", "PEM", "ssl.truststore.certificates", certificates));
    }

    /** From the {@code ssl.*} settings of a Kafka client. */
    static SSLContext context(Map<String, String> settings) {
        DefaultSslEngineFactory factory = new DefaultSslEngineFactory();
        factory.configure(new AbstractConfig(new ConfigDef().withClientSslSupport(), settings, false).values());
        return factory.sslContext();
    }
}

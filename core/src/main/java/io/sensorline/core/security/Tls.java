package io.sensorline.core.security;

import java.util.Map;
import javax.net.ssl.SSLContext;
import org.apache.kafka.common.config.AbstractConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;

/** TLS from PEM, which Kafka's client library reads and the JDK does not. */
public final class Tls {
    /**
     * What servers offer, best first. A Pi 3 or 4 has no AES instructions, and brokers run without the compiler that
     * would use them: ChaCha20 is then four times as fast. The last three are for clients that know only TLS 1.2.
     */
    public static final String CIPHERS = String.join(
            ",",
            "TLS_CHACHA20_POLY1305_SHA256",
            "TLS_AES_128_GCM_SHA256",
            "TLS_AES_256_GCM_SHA384",
            "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256",
            "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256",
            "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384");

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

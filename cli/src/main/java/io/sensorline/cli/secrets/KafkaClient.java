package io.sensorline.cli.secrets;

import io.sensorline.core.security.Credentials;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The settings of a person's Kafka client, in the forms that tools take. */
record KafkaClient(Map<String, String> common, Identity authority, Identity identity) {
    /** The router writes in transactions, and a reader of those that were aborted would see readings twice. */
    private static final String COMMITTED = "isolation.level=read_committed\n";

    /** For Java's client. They name no file, so they work wherever they are copied. */
    Map<String, String> settings() throws IOException, GeneralSecurityException {
        Map<String, String> settings = new TreeMap<>(common);
        settings.put("security.protocol", "SSL");
        settings.put("ssl.truststore.type", "PEM");
        settings.put("ssl.truststore.certificates", authority.certificatePem());
        settings.put("ssl.keystore.type", "PEM");
        settings.put("ssl.keystore.key", identity.keyPem());
        settings.put("ssl.keystore.certificate.chain", identity.certificatePem());
        return settings;
    }

    String forJava() throws IOException, GeneralSecurityException {
        return settings().entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue().replace("\n", "\\n") + "\n")
                .collect(Collectors.joining("", "", COMMITTED));
    }

    /** For anything built on librdkafka, run in the folder. */
    String forKcat() {
        return String.join(
                "\n",
                "bootstrap.servers=" + common.get("bootstrap.servers"),
                "security.protocol=ssl",
                "ssl.ca.location=" + Credentials.AUTHORITY,
                "ssl.key.location=" + Credentials.IDENTITY,
                "ssl.certificate.location=" + Credentials.IDENTITY,
                COMMITTED);
    }
}

package io.sensorline.broker.node;

import io.sensorline.core.security.Credentials;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.jspecify.annotations.Nullable;

/** The launcher's one admin client. It is made on first use, when there is a broker for it to talk to. */
public final class LocalAdmin implements Supplier<Admin> {
    private final Layout layout;
    private @Nullable Admin admin;

    public LocalAdmin(Layout layout) {
        this.layout = layout;
    }

    @Override
    public synchronized Admin get() {
        if (admin == null) {
            Map<String, Object> config = new HashMap<>(Map.of(
                    AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG,
                    layout.self().clientAddress(),
                    AdminClientConfig.SECURITY_PROTOCOL_CONFIG,
                    KafkaSettings.protocol(layout),
                    AdminClientConfig.CLIENT_ID_CONFIG,
                    "sensorline-launcher-" + layout.id(),
                    AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG,
                    5_000,
                    AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                    10_000));
            layout.credentials().map(Credentials::kafka).ifPresent(config::putAll);
            admin = Admin.create(config);
        }
        return admin;
    }
}

package io.sensorline.broker.node;

import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.jspecify.annotations.Nullable;

/** The launcher's one admin client. It is made on first use, when there is a broker for it to talk to. */
public final class LocalAdmin implements Supplier<Admin> {
    private final Host self;
    private @Nullable Admin admin;

    public LocalAdmin(Host self) {
        this.self = self;
    }

    @Override
    public synchronized Admin get() {
        if (admin == null) {
            admin = Admin.create(Map.of(
                    AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG,
                    self.clientAddress(),
                    AdminClientConfig.CLIENT_ID_CONFIG,
                    "sensorline-launcher-" + self.id(),
                    AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG,
                    5_000,
                    AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                    10_000));
        }
        return admin;
    }
}

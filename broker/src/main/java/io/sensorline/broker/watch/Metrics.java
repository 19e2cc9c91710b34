package io.sensorline.broker.watch;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.watch.Endpoints.Reply;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.kafka.metadata.PartitionRegistration;

/** The node's gauges, for Prometheus. Those of partitions cover the whole cluster, so any one node tells all. */
public final class Metrics {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final KafkaNode node;

    public Metrics(Layout layout, KafkaNode node) {
        this.node = node;
        new JvmMemoryMetrics().bindTo(registry);
        new JvmGcMetrics().bindTo(registry);
        partitions("under.replicated", "with a replica out of sync", state -> state.isr.length < state.replicas.length);
        partitions(
                "under.min.isr", "with too few replicas to take writes", state -> state.isr.length < layout.majority());
        partitions("offline", "without a leader", state -> !state.hasLeader());
        flag("active.controller", "1 on the active controller", node::isActiveController);
    }

    public Reply scrape() {
        return new Reply(200, "text/plain; version=0.0.4; charset=utf-8", registry.scrape());
    }

    public void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder("sensorline.broker." + name, value)
                .description(description)
                .register(registry);
    }

    public void flag(String name, String description, BooleanSupplier holds) {
        gauge(name, description, () -> holds.getAsBoolean() ? 1 : 0);
    }

    private void partitions(String name, String description, Predicate<PartitionRegistration> condition) {
        gauge(
                name + ".partitions",
                "Partitions " + description,
                () -> node.cluster().partitions(condition).size());
    }
}

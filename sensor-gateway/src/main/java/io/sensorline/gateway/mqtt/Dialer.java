package io.sensorline.gateway.mqtt;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.core.reading.Limits;
import io.sensorline.core.settings.MqttAddress;
import io.sensorline.core.settings.MqttSettings;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.service.Machine;
import io.sensorline.service.loop.Holdup;
import io.vertx.core.Vertx;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.mqtt.MqttClientOptions;
import io.vertx.mqtt.MqttConnectionException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Connects to one subscription's broker, ever less often while that fails. */
final class Dialer {
    static final int KEEP_ALIVE_SECONDS = 30;

    private static final Logger LOG = LoggerFactory.getLogger(Dialer.class);
    private static final long FIRST_PAUSE_MILLIS = 250;
    private static final long LONGEST_PAUSE_MILLIS = 15_000;

    private final Vertx vertx;
    private final MqttAddress address;
    private final MqttClientOptions options;
    private final Supplier<Moment> clock;
    private long pauseMillis;
    private long dialledAt;
    private String failure = "not connected yet";

    /** Relative paths start from the folder. */
    Dialer(Vertx vertx, MqttSettings settings, String usualId, Path folder, Supplier<Moment> clock) {
        this.vertx = vertx;
        this.clock = clock;
        address = MqttAddress.of(settings.url());
        options = new MqttClientOptions()
                .setClientId(settings.clientId().orElse(usualId))
                .setCleanSession(false)
                .setKeepAliveInterval(KEEP_ALIVE_SECONDS)
                // Its pings could not be told from those that confirm acknowledgements.
                .setAutoKeepAlive(false);
        options.setAutoAck(false);
        options.setMaxMessageSize(Limits.BODY_BYTES);
        options.setConnectTimeout(10_000);
        options.setSsl(address.tls()).setHostnameVerificationAlgorithm("HTTPS");
        settings.username().ifPresent(options::setUsername);
        settings.password().ifPresent(options::setPassword);
        Function<Path, String> path =
                file -> folder.resolve(file).toAbsolutePath().toString();
        settings.ca().map(path).ifPresent(ca -> options.setTrustOptions(new PemTrustOptions().addCertPath(ca)));
        settings.certificate()
                .map(path)
                .ifPresent(certificate -> options.setKeyCertOptions(new PemKeyCertOptions()
                        .setCertPath(certificate)
                        .setKeyPath(settings.key().map(path).orElseThrow())));
    }

    /** Throws a holdup that says why there is no connection. */
    Link dial(boolean hadSession, Runnable wake) throws InterruptedException {
        long since = Machine.monotonicMillis() - dialledAt;
        if (since < pauseMillis) {
            throw holdup();
        }
        // A connection that has lasted starts the count anew.
        boolean afresh = pauseMillis == 0 || since > 4 * LONGEST_PAUSE_MILLIS;
        pauseMillis = afresh ? FIRST_PAUSE_MILLIS : Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
        dialledAt = Machine.monotonicMillis();
        Link link = new Link(vertx, options, clock, wake);
        try {
            if (!link.connect(address) && hadSession) {
                LOG.warn(
                        "the MQTT broker at {} has not kept the session, nor any message that came meanwhile", address);
            }
            return link;
        } catch (ExecutionException e) {
            link.close();
            throw ended(reason(requireNonNullElse(e.getCause(), e)));
        } catch (TimeoutException e) {
            link.close();
            throw ended("it does not answer as an MQTT broker");
        }
    }

    /** The holdup that stands until the next connection. */
    Holdup ended(String why) {
        failure = why;
        return holdup();
    }

    private Holdup holdup() {
        return new Holdup("the MQTT broker at " + address + ": " + failure);
    }

    private static String reason(Throwable failure) {
        if (failure instanceof MqttConnectionException refusal) {
            int code = refusal.code().byteValue();
            return code == 4 || code == 5 ? "it refuses this username and password" : "it answers " + refusal.code();
        }
        if ("Closed".equals(failure.getMessage())) {
            return "it closed the connection at once; it may want mqtts://, or a certificate";
        }
        Throwable cause = failure.getCause();
        return cause == null ? String.valueOf(failure.getMessage()) : failure.getMessage() + ": " + reason(cause);
    }
}

package io.sensorline.broker.watch;

import io.sensorline.broker.node.Host;
import io.sensorline.broker.node.Layout;
import io.sensorline.core.security.Caller;
import io.sensorline.core.security.Credentials;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLHandshakeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The line to the other launchers. With secrets, each end checks the other's certificate. */
public final class Peers {
    static final String PATHS = "/peer/";

    private static final Logger LOG = LoggerFactory.getLogger(Peers.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private final Layout layout;
    private final Caller caller;
    private final Set<Host> told = ConcurrentHashMap.newKeySet();

    public Peers(Layout layout) {
        this.layout = layout;
        this.caller = new Caller(layout.credentials().map(Credentials::tls), Optional.empty());
    }

    /** It holds the cluster's id, so that a node of another cluster has no answer. */
    String path(String question) {
        return PATHS + layout.clusterId() + "/" + question;
    }

    byte[] get(Host host, String path) throws IOException {
        String scheme = layout.credentials().isPresent() ? "https://" : "http://";
        HttpURLConnection connection = caller.open(URI.create(scheme + host.httpAddress() + path), TIMEOUT);
        int status = status(host, connection);
        // A refusal is read too: that keeps the connection, and saves a handshake.
        try (InputStream in = status == 200 ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] body = in == null ? new byte[0] : in.readAllBytes();
            if (status != 200) {
                throw new IOException("it answered " + status);
            }
            return body;
        }
    }

    /** A node with the wrong secrets would otherwise seem merely to be down. */
    private int status(Host host, HttpURLConnection connection) throws IOException {
        try {
            return connection.getResponseCode();
        } catch (SSLHandshakeException e) {
            if (e.getCause() instanceof CertificateException && told.add(host)) {
                LOG.warn(
                        "{} has secrets of another installation, or for another address: {}",
                        host.title(),
                        e.getMessage());
            }
            throw e;
        }
    }
}

package io.sensorline.core.security;

import io.sensorline.core.settings.Settings;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;

/** Calls our HTTP ports. It uses the JDK's older client, which starts in a tenth of the time of the newer. */
public final class Caller {
    private final Optional<SSLContext> tls;
    private final Optional<String> token;

    /** One for all calls: the JDK reuses a connection only with the factory that made it. */
    private final Optional<SSLSocketFactory> sockets;

    public Caller(Optional<SSLContext> tls, Optional<String> token) {
        this.tls = tls;
        this.token = token;
        this.sockets = tls.map(SSLContext::getSocketFactory);
    }

    /** Calls as this program: with its certificate, and with the read token if it has that. */
    public static Caller of(Settings settings) {
        Optional<Credentials> credentials = Credentials.of(settings);
        return new Caller(credentials.map(Credentials::tls), credentials.flatMap(own -> own.token(Token.READ)));
    }

    public Optional<SSLContext> tls() {
        return tls;
    }

    /** The value of the {@code Authorization} header. */
    public Optional<String> authorization() {
        return token.map(value -> "Bearer " + value);
    }

    /** Nothing is sent yet. A token never goes to another machine in the clear, nor after a redirect. */
    public HttpURLConnection open(URI uri, Duration timeout) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection(Proxy.NO_PROXY);
        if (connection instanceof HttpsURLConnection secure) {
            sockets.ifPresent(secure::setSSLSocketFactory);
        } else if (token.isPresent() && !Loopback.is(uri.getHost())) {
            throw new IOException("a token would travel in the clear to " + uri.getHost() + ": use https://");
        }
        authorization().ifPresent(value -> connection.setRequestProperty("Authorization", value));
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout((int) timeout.toMillis());
        connection.setReadTimeout((int) timeout.toMillis());
        return connection;
    }
}

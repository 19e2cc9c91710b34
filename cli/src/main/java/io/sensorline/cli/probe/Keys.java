package io.sensorline.cli.probe;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.security.Caller;
import io.sensorline.core.security.Tls;
import io.sensorline.core.security.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.apache.kafka.common.KafkaException;

/** What the command shows to HTTP ports: to each the least token that will do, so that no port learns a greater. */
public final class Keys {
    public static final Keys NONE = new Keys(Optional.empty(), Map.of());

    private final Caller anonymous;
    private final Map<Token, Caller> callers = new EnumMap<>(Token.class);

    /** With no authority, the system's are trusted. */
    public Keys(Optional<String> authority, Map<Token, String> tokens) {
        Optional<SSLContext> tls;
        try {
            tls = authority.map(Tls::trusting);
        } catch (KafkaException e) {
            throw new Problem("expected the authority's certificate in PEM, as in ca.pem");
        }
        anonymous = new Caller(tls, Optional.empty());
        for (Map.Entry<Token, String> token : tokens.entrySet()) {
            // The JDK would refuse a line end too, and quote the token as it did.
            if (!token.getValue().matches("[!-~]+")) {
                throw new Problem("expected a token of one word, as in write.token");
            }
            callers.put(token.getKey(), new Caller(tls, Optional.of(token.getValue())));
        }
    }

    /** A file of secrets, less the mark and the line end that an editor may have put round it. */
    public static String read(Path file) throws IOException {
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new Problem(file + " is not a file that can be read");
        }
        return Files.readString(file).replace("\uFEFF", "").strip();
    }

    Caller caller(Optional<Token> needed) {
        return needed.map(callers::get).orElse(anonymous);
    }
}

package io.sensorline.core.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which requests reach a program's HTTP port, whatever serves that port. */
public final class Gate {
    /** Makes a browser ask for a name and a password. It goes with every 401. */
    public static final String CHALLENGE = "Basic realm=\"Sensorline\", charset=\"UTF-8\"";

    private static final Pattern PORT = Pattern.compile(":\\d+$");

    /** What the gate sees of a request. */
    public interface Request {
        String method();

        /** As the server routes it. */
        String path();

        /** The {@code Host} header, or HTTP/2's authority. */
        @Nullable
        String host();

        @Nullable
        String header(String name);

        /** The {@code p} of InfluxDB 1.x clients. */
        default @Nullable String password() {
            return null;
        }
    }

    /** The answer to a request that may not pass. It never repeats what was sent. */
    public record Refusal(int status, String error) {}

    private final Role program;
    private final Optional<Access> access;
    private final boolean openMetrics;

    public Gate(Role program, Optional<Access> access, boolean openMetrics) {
        this.program = program;
        this.access = access;
        this.openMetrics = openMetrics;
    }

    public Optional<Refusal> check(Request request) {
        if (isEmbeddedElsewhere(request)) {
            return refuse(403, "a page of another site may not call this port");
        }
        if (access.isEmpty()) {
            // A page whose name has been pointed at 127.0.0.1 is its own origin, but still sends that name.
            String host = request.host();
            return host == null || Loopback.is(PORT.matcher(host).replaceFirst(""))
                    ? Optional.empty()
                    : refuse(403, "with no secrets, this port answers only to 127.0.0.1 and localhost");
        }
        return Token.neededFor(program, request.method(), request.path())
                .filter(needed -> !(openMetrics
                        && needed == Token.MONITOR
                        && request.path().equals("/q/metrics")))
                .flatMap(needed -> checkToken(request, access.get(), needed));
    }

    /** An image or a script in another site's page. CORS does not see those, and a browser adds its saved password. */
    private static boolean isEmbeddedElsewhere(Request request) {
        String site = request.header("Sec-Fetch-Site");
        return ("cross-site".equals(site) || "same-site".equals(site))
                && "no-cors".equals(request.header("Sec-Fetch-Mode"));
    }

    private static Optional<Refusal> checkToken(Request request, Access access, Token needed) {
        String[] header =
                requireNonNullElse(request.header("Authorization"), "").strip().split(" +", 2);
        String scheme = header[0].toLowerCase(Locale.ROOT);
        String shown = header.length == 2 ? secret(scheme, header[1]) : requireNonNullElse(request.password(), "");
        String wanted = "the " + needed.label() + " token";
        if (shown.isEmpty()) {
            return refuse(401, "this needs " + wanted + ", as \"Authorization: Bearer TOKEN\" or as the password");
        }
        Optional<Token> kind = access.kindOf(shown.strip());
        if (kind.isEmpty()) {
            return refuse(401, "that is not a token of this installation; this needs " + wanted);
        }
        // A browser keeps a password until it is asked for another.
        return kind.get().covers(needed)
                ? Optional.empty()
                : refuse(
                        scheme.equals("basic") ? 401 : 403,
                        "that is the " + kind.get().label() + " token; this needs " + wanted);
    }

    /** Any user name will do. InfluxDB's clients send {@code Token secret} or {@code Token user:secret}. */
    private static String secret(String scheme, String value) {
        String pair;
        try {
            pair = switch (scheme) {
                case "bearer", "token" -> value;
                case "basic" -> new String(Base64.getDecoder().decode(value), UTF_8);
                default -> "";
            };
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
        return pair.substring(pair.lastIndexOf(':') + 1);
    }

    private static Optional<Refusal> refuse(int status, String error) {
        return Optional.of(new Refusal(status, error));
    }
}

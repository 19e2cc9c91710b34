package io.sensorline.cli.send;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.cli.console.Problem;
import io.sensorline.cli.console.Progress;
import io.sensorline.cli.probe.Endpoint;
import io.sensorline.cli.probe.Http;
import io.sensorline.cli.probe.Target;
import io.sensorline.core.intake.Entry;
import io.sensorline.core.intake.Posting;
import io.sensorline.core.records.Json;
import io.sensorline.core.security.Role;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The ledger over HTTP. It waits for a full spool as long as that takes, and outlasts a restart of the gateway. */
public final class GatewayLedger implements Ledger {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final Endpoint gateway;
    private final Progress progress;
    /** A gateway that has never answered is more likely a wrong address than a restart. */
    private Duration patience;

    private GatewayLedger(Endpoint gateway, Duration firstPatience, Progress progress) {
        this.gateway = gateway;
        this.progress = progress;
        patience = firstPatience;
    }

    /** Those of all the installation's gateways, since any of them may have had the input before. */
    public static List<Ledger> all(Target target, Progress progress) {
        Duration first = target.local().isPresent() ? PATIENCE : Duration.ofSeconds(5);
        Endpoint preferred = target.one(Role.SENSOR_GATEWAY);
        return Stream.concat(Stream.of(preferred), target.all(Role.SENSOR_GATEWAY).stream())
                .distinct()
                .<Ledger>map(gateway -> new GatewayLedger(gateway, first, progress))
                .toList();
    }

    @Override
    public List<Entry> entries(String prefix) {
        return List.of(exchange(Posting.PATH + "/search", prefix.getBytes(UTF_8), Entry[].class));
    }

    @Override
    public Entry post(Posting posting, byte[] input) {
        byte[] head = Json.write(posting);
        ByteBuffer body = ByteBuffer.allocate(head.length + 1 + input.length);
        return exchange(Posting.PATH, body.put(head).put((byte) '\n').put(input).array(), Entry.class);
    }

    private <T> T exchange(String path, byte[] body, Class<T> type) {
        long answered = System.nanoTime();
        while (true) {
            try {
                Http answer = gateway.post(path, Map.of(), body);
                answered = System.nanoTime();
                patience = PATIENCE;
                if (answer.status() / 100 == 2) {
                    return answer.as(type);
                }
                if (answer.status() != 503) {
                    throw new Problem(gateway.url() + " answered " + answer.status() + ": " + reason(answer));
                }
                progress.show("Waiting: " + reason(answer));
            } catch (IOException e) {
                if (System.nanoTime() - answered > patience.toNanos()) {
                    throw new Problem("the gateway at " + gateway.url() + " does not answer");
                }
                progress.show("Waiting for the gateway at " + gateway.url());
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private static String reason(Http answer) {
        if (answer.status() == 404) {
            return "it is no gateway, or one of an earlier release, which \"sensorline up\" must start anew";
        }
        return new String(answer.body(), UTF_8).replaceFirst("^\\{\"error\":\"(.*)\"}$", "$1");
    }
}

package io.sensorline.cli.bench.suite;

import io.sensorline.cli.bench.load.Digest;
import io.sensorline.cli.bench.load.Haul;
import io.sensorline.cli.bench.load.Workload;
import io.sensorline.cli.bench.report.Figures;
import io.sensorline.cli.bench.report.Findings;
import io.sensorline.cli.bench.rig.Card;
import io.sensorline.cli.bench.rig.Lab;
import io.sensorline.cli.bench.rig.Testbed;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What three Pis write to their cards, with the settings that {@code k8s init} gives them. */
final class CardWrites {
    private static final int PIS = 3;
    private static final int SENSORS = 30;
    private static final int TICK_SECONDS = 10;
    private static final int MINUTES = 3;
    private static final Map<String, String> PI_SETTINGS =
            Map.of("network", "wifi", "gateway.flush-interval", "10s", "router.flush-interval", "45s");

    private CardWrites() {}

    static void run(Setup setup) throws IOException, InterruptedException {
        Findings findings = setup.findings();
        findings.heading("The card");
        if (!Card.canBeMade()) {
            findings.say("Not run: it needs root, loop devices and mkfs.ext4.");
            return;
        }
        Lab lab = setup.lab();
        lab.clear();
        List<Card> cards = new ArrayList<>();
        for (int pi = 1; pi <= PIS; pi++) {
            cards.add(lab.own(new Card(lab.folder("sensorline").resolve("pi" + pi))));
        }
        Testbed ours = lab.unstarted(Testbed.Shape.of(3, PIS, 2, PI_SETTINGS));
        ours.start();
        Workload fleet =
                new Workload(setup.random(), PIS * SENSORS, Instant.now().minusSeconds(TICK_SECONDS), TICK_SECONDS);
        Digest sent = send(setup, ours, fleet, 40);
        List<Long> before = written(cards);
        int minutes = setup.minutes().orElse(MINUTES);
        sent = sent.plus(send(setup, ours, fleet, 60 * minutes));
        List<Long> after = written(cards);
        Haul.finish(ours, 0, sent);
        double stored = (double) ours.brokerBytes() / sent.lines();

        findings.say(
                "Each of three gateways follows a file on its card, to which 30 sensors add three readings each every 10 s, out of"
                        + " step with the others. This is all that reached each card in " + minutes
                        + " minutes, the file's and ext4's own writes included.");
        findings.table("card", "GB a day");
        Figures daily = new Figures();
        for (int pi = 0; pi < PIS; pi++) {
            double gigabytes = (after.get(pi) - before.get(pi)) / 1e9 * 24 * 60 / minutes;
            daily.add(gigabytes);
            findings.row(
                    "pi" + (pi + 1) + ": broker, gateway and " + (pi < 2 ? "router" : "metadata-stream"), gigabytes);
        }
        findings.say("In batches this small, a reading takes " + Figures.text(stored) + " bytes on a broker.");
        findings.atMost("writes to the busiest card, GB a day", 4, daily.max());
    }

    private static Digest send(Setup setup, Testbed ours, Workload fleet, int seconds)
            throws IOException, InterruptedException {
        Digest sent = Digest.NONE;
        long started = System.nanoTime();
        for (int turn = 0; turn < seconds / TICK_SECONDS * PIS; turn++) {
            Workload.Cargo cargo = fleet.write(setup.scratch(), (long) SENSORS * Workload.METRICS.size());
            cargo.appendTo(ours.followed(turn % PIS + 1, "input"));
            sent = sent.plus(cargo.digest());
            TimeUnit.NANOSECONDS.sleep(
                    started + (turn + 1) * TimeUnit.SECONDS.toNanos(TICK_SECONDS) / PIS - System.nanoTime());
        }
        return sent;
    }

    private static List<Long> written(List<Card> cards) throws IOException, InterruptedException {
        List<Long> bytes = new ArrayList<>();
        for (Card card : cards) {
            bytes.add(card.bytesWritten());
        }
        return bytes;
    }
}

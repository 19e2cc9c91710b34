package io.sensorline.campaign.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.campaign.rig.Wait;
import java.time.Duration;

/** Offers a source's lines at a steady rate, and offers the same again until they are accepted. */
final class Feeder {
    private static final Duration BEAT = Duration.ofMillis(250);

    /** After an outage a bulk source catches up, with at most this many beats' lines at a time. */
    private static final int CATCH_UP = 4;

    private final Source source;
    private final Inlet inlet;
    private final int linesABeat;
    private final long start = System.nanoTime();
    private volatile Progress progress = new Progress(0, 0);
    private volatile boolean finishing;

    Feeder(Source source, Inlet inlet, int linesASecond) {
        this.source = source;
        this.inlet = inlet;
        this.linesABeat = source.way() == Source.Way.TRICKLE
                ? Source.TRICKLE_SENSORS
                : (int) Math.max(1, linesASecond * BEAT.toMillis() / 1000);
    }

    Progress progress() {
        return progress;
    }

    /** Offers no new lines from now on. */
    void finish() {
        finishing = true;
    }

    void step() {
        long began = System.nanoTime();
        int first = progress.accepted();
        if (first == progress.offered() && !finishing) {
            progress = new Progress(first, first + due());
        }
        int end = progress.offered();
        if (first < end && inlet.offer(first, text(first, end))) {
            progress = new Progress(end, end);
        }
        Wait.sleep(BEAT.minus(Wait.since(began)));
    }

    private int due() {
        long behind = Wait.since(start).dividedBy(BEAT) - progress.accepted() / linesABeat;
        return linesABeat * (source.way() == Source.Way.TRICKLE ? 1 : Math.clamp(behind, 1, CATCH_UP));
    }

    private byte[] text(int first, int end) {
        StringBuilder text = new StringBuilder();
        for (int number = first; number < end; number++) {
            text.append(source.line(number)).append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}

package io.sensorline.campaign.judge;

import io.sensorline.campaign.load.Progress;
import io.sensorline.campaign.load.Source;
import java.util.HashMap;
import java.util.Map;

/** How often each line has come out at one place, in a byte a line. */
final class Tally {
    private static final int PAGE = 1 << 14;

    private record Page(Source source, int index) {}

    private final Place place;
    private final Map<Page, byte[]> pages = new HashMap<>();
    private final Score score = new Score();
    private long total;

    Tally(Place place) {
        this.place = place;
    }

    void add(Line line) {
        total++;
        byte[] counts = pages.computeIfAbsent(new Page(line.source(), line.number() / PAGE), _ -> new byte[PAGE]);
        int at = line.number() % PAGE;
        counts[at] = (byte) Math.min(Byte.MAX_VALUE, counts[at] + 1);
    }

    void wrong(String what) {
        total++;
        score.wrong(what);
    }

    long total() {
        return total;
    }

    /** Call it once, when all has come out. */
    Finding finding(Map<Source, Progress> load) {
        load.forEach((source, progress) -> {
            for (int index = 0; index * PAGE < progress.offered(); index++) {
                Page page = new Page(source, index);
                byte[] counts = pages.remove(page);
                compare(page, counts == null ? new byte[PAGE] : counts, progress);
            }
        });
        pages.forEach((neverOffered, counts) -> compare(neverOffered, counts, new Progress(0, 0)));
        return score.finding(place);
    }

    private void compare(Page page, byte[] counts, Progress progress) {
        for (int at = 0; at < PAGE; at++) {
            Line line = new Line(page.source(), page.index() * PAGE + at);
            score.compare(counts[at], copies(line, progress.accepted()), copies(line, progress.offered()), line::text);
        }
    }

    /** How many of the source's first lines have this line's number as their value, and belong here. */
    private int copies(Line line, int lines) {
        int copies = 0;
        for (int number = line.number(); number < lines && line.source().original(number) == line.number(); number++) {
            copies += place.takes(line.source(), number) ? 1 : 0;
        }
        return copies;
    }
}

package io.sensorline.cli.console;

import java.io.IOException;
import java.nio.file.Path;

/** Says on standard error how long work is going: on one line at a terminal, and every five seconds in a log. */
public final class Progress implements AutoCloseable {
    private static final boolean TERMINAL = isTerminal();
    private static final long INTERVAL_NANOS = TERMINAL ? 200_000_000L : 5_000_000_000L;
    private static final int WIDTH = 78;
    private static final int BAR = 20;

    private long shownAt = System.nanoTime();
    private boolean shown;

    public void show(String state) {
        if (System.nanoTime() - shownAt < INTERVAL_NANOS) {
            return;
        }
        shownAt = System.nanoTime();
        clear();
        shown = TERMINAL;
        System.err.print(TERMINAL ? state.substring(0, Math.min(state.length(), WIDTH)) : state + "\n");
    }

    /** The same with a bar, for work that is counted in bytes. */
    public void show(String work, long done, long total) {
        int filled = (int) (BAR * done / Math.max(1, total));
        String bar = "#".repeat(filled) + "-".repeat(BAR - filled);
        show("[%s] %3d%% of %,d MB: %s"
                .formatted(bar, 100 * done / Math.max(1, total), (total + 999_999) / 1_000_000, work));
    }

    /** Makes way for other output. */
    public void clear() {
        if (shown) {
            System.err.print("\r\033[K");
            shown = false;
        }
    }

    @Override
    public void close() {
        clear();
    }

    private static boolean isTerminal() {
        try {
            return Path.of("/dev/stderr").toRealPath().toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return false;
        }
    }
}

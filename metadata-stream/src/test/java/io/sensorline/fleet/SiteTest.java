package io.sensorline.fleet;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests on a {@link Site} share. */
public abstract class SiteTest {
    protected final Metadata pi = new Metadata("rpi1");

    @TempDir
    protected Path dir;

    protected Site site;

    @BeforeEach
    void open() {
        site = new Site(dir, "");
    }

    @AfterEach
    void close() {
        site.close();
    }

    /** Starts again with these keys under {@code sensorline}. */
    protected void settle(String keys) {
        site.close();
        site = new Site(dir, "sensorline: { " + keys + " }");
    }

    protected static String[] sensors(int count) {
        return IntStream.range(0, count).mapToObj("S%03d"::formatted).toArray(String[]::new);
    }
}

package io.sensorline.cli.bench.rig;

import io.sensorline.cli.install.Installation;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** Hands out free ports from below the range that the kernel gives to outgoing connections. */
final class Ports {
    private static final AtomicInteger NEXT = new AtomicInteger(19_000);

    private Ports() {}

    static int next() throws IOException {
        int port = NEXT.getAndIncrement();
        return Installation.isFree(port) ? port : next();
    }

    static String address(int port) {
        return "127.0.0.1:" + port;
    }
}

package io.sensorline.campaign.rig;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Hands out free ports from below the range that the kernel gives to outgoing connections. */
final class Ports {
    private static final int FIRST = 21_000;
    private static final int LAST = 32_000;

    /** Two campaigns on one loopback start far apart. */
    private int next = FIRST + (int) (ProcessHandle.current().pid() % 200) * 50;

    int take() {
        while (next <= LAST) {
            int port = next++;
            if (isFree(port)) {
                return port;
            }
        }
        throw new IllegalStateException("found no free port up to " + LAST);
    }

    private static boolean isFree(int port) {
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
            return true;
        } catch (IOException inUse) {
            return false;
        }
    }
}

package io.sensorline.campaign.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/**
 * Forwards between the machines, and spoils that traffic on demand. It is the network namespace that {@code run} made
 * for the campaign. The campaign's HTTP traffic is never spoilt: a sensor still reaches a gateway that is cut off.
 */
public final class Hub implements AutoCloseable {
    static final String PREFIX = "10.77.";
    static final String NETWORK = PREFIX + "0.0/16";

    private static final int OBSERVER_RULES = 1;
    private static final int FAULT_RULES = 100;
    private static final int SLOW_TABLE = 7;
    private static final String SLOW_DEVICE = "slow";

    private final Process slowLink;

    Hub(long seed) throws IOException {
        Shell.run("""
                # A new namespace has only its loopback. Any other is not ours to change.
                test "$(ip -oneline link show up)" = ""
                mount -t tmpfs tmpfs /run
                echo 1 >/proc/sys/net/ipv4/ip_forward
                echo 0 >/proc/sys/net/ipv4/conf/all/rp_filter
                echo 0 >/proc/sys/net/ipv4/conf/default/rp_filter
                ip link set lo up
                ip route add blackhole $1
                ip tuntap add $2 mode tun
                ip link set $2 up txqueuelen 10000
                ip route add default dev $2 table $3
                ip rule add pref 2 iif lo lookup main
                ip rule add pref 3 iif $2 lookup main
                """, NETWORK, SLOW_DEVICE, SLOW_TABLE);
        try (InputStream script = requireNonNull(Hub.class.getResourceAsStream("slow-link.pl"))) {
            slowLink = new ProcessBuilder(
                            "perl", "-e", new String(script.readAllBytes(), UTF_8), "--", SLOW_DEVICE, "" + seed)
                    .inheritIO()
                    .start();
        }
    }

    /** Silently drops all between this machine and the others. */
    public void isolate(Machine machine) {
        bothWays(machine, "blackhole");
    }

    /**
     * Puts the campaign's Kafka clients on the other side of a partition from this machine. A broker that is cut off
     * believes that it still leads, and a consumer that can reach it may wait there for as long as the partition lasts.
     */
    public void shun(Machine machine, int port) {
        Shell.run(
                "ip rule add pref $1 iif lo to $2 ipproto tcp dport $3 blackhole",
                OBSERVER_RULES,
                machine.address(),
                port);
    }

    /** Silently drops all between these two. Each still reaches the rest. */
    public void separate(Machine one, Machine other) {
        rule("from " + one.address() + " to " + other.address() + " blackhole");
        rule("from " + other.address() + " to " + one.address() + " blackhole");
    }

    /** What the machine sends to this port arrives, and nothing comes back. */
    public void dropAnswers(Machine machine, int port) {
        rule("to " + machine.address() + " ipproto tcp sport " + port + " blackhole");
    }

    /** Sends the machine's traffic through {@code slow-link.pl}. */
    public void slowDown(Machine machine) {
        if (!slowLink.isAlive()) {
            throw new IllegalStateException("slow-link.pl has ended");
        }
        bothWays(machine, "lookup " + SLOW_TABLE);
    }

    public void mend() {
        Shell.run(
                "for pref; do while ip rule show pref $pref | grep -q .; do ip rule delete pref $pref; done; done",
                FAULT_RULES,
                OBSERVER_RULES);
    }

    @Override
    public void close() {
        slowLink.destroyForcibly();
    }

    private static void bothWays(Machine machine, String action) {
        rule("from " + machine.address() + " " + action);
        rule("to " + machine.address() + " " + action);
    }

    private static void rule(String rule) {
        Shell.run("ip rule add pref $1 $2", FAULT_RULES, rule);
    }
}

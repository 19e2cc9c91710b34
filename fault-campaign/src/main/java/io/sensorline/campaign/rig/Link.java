package io.sensorline.campaign.rig;

import java.util.List;

/**
 * A machine's place on the network: a namespace of its own, joined to the {@link Hub} by a pair of virtual interfaces.
 */
record Link(String name, int subnet) {
    String address() {
        return Hub.PREFIX + subnet + ".2";
    }

    /** What to put before a command to run it here. Unlike {@code ip netns exec}, it keeps no copy of the mounts. */
    List<String> enter() {
        return List.of("nsenter", "--net=/run/netns/" + name);
    }

    void plug() {
        Shell.run("""
                ip netns add $1
                ip link add $1 type veth peer name eth0 netns $1
                ip address add $2.1/24 dev $1
                ip link set $1 up
                ip -n $1 -batch - <<END
                address add $2.2/24 dev eth0
                link set lo up
                link set eth0 up
                route add $3 via $2.1
                END
                """, name, Hub.PREFIX + subnet, Hub.NETWORK);
    }

    /** Peers hear nothing more, not even that their connections are closed. */
    void unplug() {
        Shell.run("ip link delete $1; ip netns delete $1", name);
    }
}

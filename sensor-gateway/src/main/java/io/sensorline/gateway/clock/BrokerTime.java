package io.sensorline.gateway.clock;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The brokers' time, from their acknowledgements. Any thread may call it. */
public final class BrokerTime {
    /** As many as there are brokers, each of which usually leads one. */
    private static final int PARTITIONS_HEARD = 3;

    private static final long SLOWEST_MILLIS = 1000;
    private static final long SPREAD_MILLIS = 2000;

    private final int wanted;
    /** When this boot began, by the leaders of the partitions that were heard last. */
    private final Map<Integer, Long> began = new LinkedHashMap<>();

    public BrokerTime(int partitions) {
        wanted = Math.min(partitions, PARTITIONS_HEARD);
    }

    /** A broker stamped a batch, at some point between these two monotonic times. */
    public synchronized void heard(int partition, long timestamp, long sentAt, long acknowledgedAt) {
        if (acknowledgedAt - sentAt <= SLOWEST_MILLIS) {
            began.remove(partition);
            began.put(partition, timestamp - (sentAt + acknowledgedAt) / 2);
            if (began.size() > wanted) {
                began.remove(began.keySet().iterator().next());
            }
        }
    }

    /** Nothing unless they agree. */
    synchronized OptionalLong bootBegan() {
        List<Long> sorted = began.values().stream().sorted().toList();
        return sorted.size() == wanted && sorted.get(wanted - 1) - sorted.getFirst() <= SPREAD_MILLIS
                ? OptionalLong.of(sorted.get(wanted / 2))
                : OptionalLong.empty();
    }
}

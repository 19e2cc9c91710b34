package io.sensorline.broker.disk;

import io.sensorline.broker.node.Host;
import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.watch.Peers;
import io.sensorline.broker.watch.Question;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows the fullest disk among the running brokers: each gets every record, whichever leads. A broker that does not
 * answer is left out, so that a dead one holds nothing back. The answers also tell which nodes are running.
 *
 * <p>Each check runs on a thread of its own, so that a silent peer delays no other.
 */
public final class DiskWatch {
    private static final Logger LOG = LoggerFactory.getLogger(DiskWatch.class);

    private final Room room;
    private final Question<Pressure> question;
    private final Map<Host, Pressure> others = new ConcurrentHashMap<>();
    private volatile Pressure own = Pressure.NONE;
    private Pressure announced = Pressure.NONE;

    public DiskWatch(Peers peers, Room room, KafkaNode node) {
        this.room = room;
        this.question = new Question<>(
                peers, "pressure", Pressure.class, () -> node.isRunning() ? Optional.of(own) : Optional.empty());
    }

    public Question<?> question() {
        return question;
    }

    public Pressure pressure() {
        return Collections.max(
                Stream.concat(Stream.of(own), others.values().stream()).toList());
    }

    public Set<Host> runningPeers() {
        return others.keySet();
    }

    /** Only for a broker: a controller that runs apart holds no records, and so holds nothing back. */
    public void checkOwn() {
        own = room.pressure();
        Pressure now = pressure();
        if (now != announced) {
            announced = now;
            LOG.info("Disk pressure is {} ({} MB left here): {}", now, room.bytes() >> 20, now.effect());
        }
    }

    public void check(Host peer) {
        question.ask(peer).ifPresentOrElse(pressure -> others.put(peer, pressure), () -> others.remove(peer));
    }
}

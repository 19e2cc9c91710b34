package io.sensorline.broker.disk;

import io.sensorline.broker.node.KafkaNode;
import io.sensorline.broker.node.Layout;
import io.sensorline.broker.watch.Question;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows the fullest disk among the running brokers: each gets every record, whichever leads. A broker that does not
 * answer is left out, so that a dead one holds nothing back.
 *
 * <p>The two steps run on threads of their own, so that a silent peer never delays a look at this node's disk.
 */
public final class DiskWatch {
    private static final Logger LOG = LoggerFactory.getLogger(DiskWatch.class);

    private final Layout layout;
    private final Room room;
    private final Question<Pressure> question;
    private volatile Pressure own;
    private volatile List<Pressure> peers = List.of();
    private Pressure announced = Pressure.NONE;

    public DiskWatch(Layout layout, Room room, KafkaNode node) {
        this.layout = layout;
        this.room = room;
        this.own = room.pressure();
        this.question = new Question<>(
                layout, "pressure", Pressure.class, () -> node.broker().map(running -> own));
    }

    public Question<?> question() {
        return question;
    }

    public Pressure pressure() {
        return Collections.max(Stream.concat(Stream.of(own), peers.stream()).toList());
    }

    public int runningPeers() {
        return peers.size();
    }

    public void checkOwn() {
        own = room.pressure();
        Pressure now = pressure();
        if (now != announced) {
            announced = now;
            LOG.info("Disk pressure is {} ({} MB left here): {}", now, room.bytes() >> 20, now.effect());
        }
    }

    public void checkPeers() {
        peers = layout.peers().stream()
                .flatMap(peer -> question.ask(peer).stream())
                .toList();
    }
}

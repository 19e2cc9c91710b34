package io.sensorline.cli;

import io.sensorline.cli.probe.Feed;
import io.sensorline.core.security.Role;
import io.sensorline.core.topics.Topic;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a topic. */
@Command(name = "tail", description = "Print the records of a topic, one JSON record a line.")
final class Tail implements Callable<Integer> {
    /** The topics that hold JSON. */
    enum Shown {
        PRIORITY,
        READINGS,
        METADATA,
        REJECTED
    }

    @Mixin
    Reach reach = new Reach();

    @Parameters(paramLabel = "TOPIC", description = "priority, readings, metadata or rejected")
    Shown topic = Shown.READINGS;

    @Option(names = "--from-start", description = "Begin with the oldest record, and not with the next.")
    boolean fromStart;

    @Option(names = "--no-follow", description = "Print what the topic holds now, from its start, and stop.")
    boolean noFollow;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<String, Object> kafka = reach.target(Role.BROKER).kafka();
        List<Topic> topics = List.of(Topic.valueOf(topic.name()));
        // Not System.out, which would go on in silence when its reader has gone.
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
        Feed.Listener printer = records -> {
            for (ConsumerRecord<byte[], byte[]> record : records) {
                out.write(record.value());
                out.write('\n');
            }
            out.flush();
        };
        try {
            if (noFollow) {
                Feed.readAll(kafka, topics, printer);
            } else {
                Feed.follow(kafka, topics, fromStart, () -> true, printer);
            }
        } catch (IOException e) {
            if (!"Broken pipe".equals(e.getMessage())) {
                throw e;
            }
        }
        return 0;
    }
}

package io.sensorline.cli.bench.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A pipeline that is not ours, with a topic and a folder of its own. */
abstract class Peer implements Carrier {
    final StockKafka kafka;
    final Path folder;
    private final String name;
    private final List<Child> processes;

    Peer(StockKafka kafka, String name) throws IOException, InterruptedException {
        this.kafka = kafka;
        this.name = name;
        folder = kafka.folder(name);
        processes = new ArrayList<>(kafka.brokers());
        kafka.createTopic(name);
        Files.createFile(folder.resolve("input"));
    }

    /** Starts the process that runs throughout. */
    final void launch(List<String> command) throws IOException {
        processes.add(kafka.launch(folder, command));
    }

    /** Also that of its topic. */
    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Path input() {
        return folder.resolve("input");
    }

    @Override
    public final Path output() {
        return folder.resolve("output");
    }

    @Override
    public final List<Child> processes() {
        return List.copyOf(processes);
    }

    @Override
    public final long brokerBytes() throws IOException {
        return kafka.logBytes(name);
    }
}

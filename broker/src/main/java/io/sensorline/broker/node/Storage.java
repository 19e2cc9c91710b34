package io.sensorline.broker.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.metadata.bootstrap.BootstrapDirectory;
import org.apache.kafka.metadata.properties.MetaProperties;
import org.apache.kafka.metadata.properties.MetaPropertiesEnsemble;
import org.apache.kafka.metadata.properties.PropertiesUtils;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** The node's folder, held by one launcher at a time. Kafka has {@code log} in it, and the launcher has the rest. */
public final class Storage {
    private final Layout layout;

    @SuppressWarnings("UnusedVariable") // The lock lasts as long as its channel is reachable.
    private final FileChannel lock;

    private Storage(Layout layout, FileChannel lock) {
        this.layout = layout;
        this.lock = lock;
    }

    public static Storage open(Layout layout) {
        try {
            Files.createDirectories(logFolder(layout));
            FileChannel lock = FileChannel.open(layout.folder().resolve("lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new CannotStart("another broker is running on " + layout.folder());
            }
            Storage storage = new Storage(layout, lock);
            storage.checkOwner();
            return storage;
        } catch (IOException e) {
            throw new CannotStart("cannot use " + layout.folder() + ": " + e);
        }
    }

    static Path logFolder(Layout layout) {
        return layout.folder().resolve("log");
    }

    public boolean isBlank() {
        return !Files.exists(identity());
    }

    /** Whether the node holds all that it has ever acknowledged: not so from formatting until {@link #markIntact()}. */
    public boolean isIntact() {
        return !isBlank() && !Files.exists(catchingUp());
    }

    public void markIntact() throws IOException {
        Files.delete(catchingUp());
        Utils.flushDir(layout.folder());
    }

    public void format() throws Exception {
        Files.write(catchingUp(), new byte[0]);
        Utils.flushDir(layout.folder());
        Path log = logFolder(layout);
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .setClusterId(layout.clusterId().toString())
                .setNodeId(layout.id())
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .setControllerListenerName(KafkaSettings.CONTROLLER_LISTENER)
                .setMetadataLogDirectory(log.toString())
                .addDirectory(log.toString())
                .run();
        Utils.flushFileIfExists(log.resolve(BootstrapDirectory.BINARY_BOOTSTRAP_FILENAME));
        Utils.flushDir(layout.folder().getParent());
    }

    private Path catchingUp() {
        return layout.folder().resolve("catching-up");
    }

    private Path identity() {
        return logFolder(layout).resolve(MetaPropertiesEnsemble.META_PROPERTIES_NAME);
    }

    private void checkOwner() throws IOException {
        if (isBlank()) {
            return;
        }
        MetaProperties owner = new MetaProperties.Builder(
                        PropertiesUtils.readPropertiesFile(identity().toString()))
                .build();
        String cluster = owner.clusterId().orElse("");
        int id = owner.nodeId().orElse(0);
        if (!cluster.equals(layout.clusterId().toString()) || id != layout.id()) {
            throw new CannotStart(layout.folder() + " belongs to broker " + id + " of cluster " + cluster
                    + ": check sensorline.broker.id and sensorline.broker.cluster-id");
        }
    }
}

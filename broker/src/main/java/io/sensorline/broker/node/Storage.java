package io.sensorline.broker.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.disk.FolderLock;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.metadata.properties.MetaProperties;
import org.apache.kafka.metadata.properties.MetaPropertiesEnsemble;
import org.apache.kafka.metadata.properties.PropertiesUtils;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** The node's folder, held by one launcher at a time. Kafka has {@code log} in it, and the launcher has the rest. */
public final class Storage {
    /** A cluster keeps the level that it was formatted at. With one level, all clusters behave as the tested ones do. */
    private static final MetadataVersion FEATURES = MetadataVersion.IBP_4_1_IV1;

    private final Layout layout;

    @SuppressWarnings("UnusedVariable") // The lock lasts as long as it is reachable.
    private final FolderLock lock;

    private Storage(Layout layout, FolderLock lock) {
        this.layout = layout;
        this.lock = lock;
    }

    public static Storage open(Layout layout) {
        try {
            Files.createDirectories(logFolder(layout));
            Storage storage = new Storage(layout, new FolderLock(layout.folder(), "broker"));
            storage.checkOwner();
            return storage;
        } catch (FolderLock.Taken e) {
            throw new CannotStart(String.valueOf(e.getMessage()));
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
        if (layout.isApart()) {
            Files.write(apart(), new byte[0]);
        } else {
            Files.deleteIfExists(apart());
        }
        Utils.flushDir(layout.folder());
        Path log = logFolder(layout);
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .setClusterId(layout.clusterId().toString())
                .setNodeId(layout.id())
                .setReleaseVersion(FEATURES)
                .setControllerListenerName(KafkaSettings.CONTROLLER_LISTENER)
                .setMetadataLogDirectory(log.toString())
                .addDirectory(log.toString())
                .run();
        Utils.flushDir(layout.folder().getParent());
    }

    private Path catchingUp() {
        return layout.folder().resolve("catching-up");
    }

    private Path apart() {
        return layout.folder().resolve("roles-apart");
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
        // New voters would not have the old ones' metadata, and brokers delete the partitions that it does not name.
        if (Files.exists(apart()) != layout.isApart()) {
            throw new CannotStart(layout.folder() + " belongs to a cluster whose controllers run "
                    + (layout.isApart() ? "in its brokers" : "apart")
                    + ", and that cannot change: check sensorline.broker.controllers");
        }
    }
}

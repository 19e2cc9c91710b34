package io.sensorline.archive;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.sensorline.archive.file.ArchiveFile;
import io.sensorline.core.lines.LineWriter;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.reading.ReadingTable;
import io.sensorline.core.records.ReadingsReader;
import io.sensorline.service.kafka.Poll;
import io.sensorline.service.store.Bookmark;
import io.sensorline.service.store.Store;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes records of the readings topic as lines. */
public final class Archive implements Store {
    private static final Logger LOG = LoggerFactory.getLogger(Archive.class);

    private final ArchiveFile file;
    private final ReadingsReader reader = new ReadingsReader();
    private final ReadingTable table = new ReadingTable();
    private final LineWriter lines;
    private final Consumer<Reading> marks;
    private final Counter archived;
    private final Counter foreign;

    /** Marked readings go to the consumer, once the append that they would have been part of is on the disk. */
    public Archive(ArchiveFile file, ZoneId zone, MeterRegistry meters, Consumer<Reading> marks) {
        this.marks = marks;
        this.file = file;
        lines = new LineWriter(zone);
        archived = Counter.builder("sensorline.archive.readings")
                .description("Readings appended to the archive")
                .register(meters);
        foreign = Counter.builder("sensorline.archive.foreign.records")
                .description("Records in the readings topic that no router wrote")
                .register(meters);
    }

    @Override
    public Bookmark bookmark() throws IOException {
        return file.bookmark();
    }

    @Override
    public void store(List<ConsumerRecord<byte[], byte[]>> records, Bookmark after) throws IOException {
        // A record of a later release may have ended the last call half way.
        lines.take();
        List<Reading> marked = new ArrayList<>();
        int count = 0;
        for (ConsumerRecord<byte[], byte[]> record : records) {
            String sensor = read(record);
            if (Marker.SENSOR.equals(sensor)) {
                marked.addAll(table.readingsOf(Marker.SENSOR));
            } else if (sensor != null) {
                lines.write(sensor, table);
                count += table.size();
            }
        }
        file.append(lines.take(), after);
        archived.increment(count);
        marked.forEach(marks);
    }

    @Override
    public void startOver() throws IOException {
        file.keepAside("has no journal beside it, so there is no telling which readings it holds");
    }

    /** Fills the table, and returns the sensor; or null, for a record that no router wrote. */
    private @Nullable String read(ConsumerRecord<byte[], byte[]> record) {
        try {
            return reader.read(requireNonNullElse(record.value(), new byte[0]), table);
        } catch (IOException e) {
            LOG.error(
                    "offset {} of {} holds no readings, and stays in its topic: {}",
                    record.offset(),
                    Poll.partitionOf(record),
                    e.getMessage());
            foreign.increment();
            return null;
        }
    }
}

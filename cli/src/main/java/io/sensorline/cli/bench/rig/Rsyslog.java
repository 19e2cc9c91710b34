package io.sensorline.cli.bench.rig;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.records.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** rsyslog's {@code imfile} and {@code omkafka}, read by kcat. */
public final class Rsyslog extends Peer {
    private final String kcat;
    private long offset;

    public Rsyslog(StockKafka kafka, String rsyslogd, String kcat) throws IOException, InterruptedException {
        super(kafka, "rsyslog");
        this.kcat = kcat;
        Files.writeString(folder.resolve("rsyslog.conf"), """
                global(workDirectory=%s)
                main_queue(queue.size="200000" queue.dequeueBatchSize="4096")
                module(load="imfile")
                module(load="omkafka")
                template(name="line" type="string" string="%%msg%%")
                input(type="imfile" file=%s tag="line")
                if $inputname == "imfile" then action(type="omkafka" broker="%s" topic="%s" template="line"
                  confParam=["acks=all", "compression.codec=lz4", "linger.ms=20", "queue.buffering.max.messages=4000000"])
                """.formatted(
                        Json.text(folder.toString()), Json.text(input().toString()), kafka.bootstrap(), name()));
        launch(List.of(rsyslogd, "-n", "-iNONE", "-f", "rsyslog.conf"));
    }

    /** Many a machine has rsyslog without it. */
    static boolean hasKafkaModule(String rsyslogd, Path scratch) throws IOException, InterruptedException {
        Files.writeString(
                scratch.resolve("rsyslog.conf"), "module(load=\"omkafka\")\naction(type=\"omkafka\" topic=\"any\")\n");
        try {
            Child.run(scratch, List.of(rsyslogd, "-N1", "-f", "rsyslog.conf"));
            return true;
        } catch (Problem refused) {
            return false;
        }
    }

    /** A kcat that stayed would either keep the last lines in its buffer, or write each line on its own. */
    @Override
    public void expect(long lines) throws IOException {
        kafka.launch(
                folder,
                List.of(
                        "sh",
                        "-c",
                        "exec \"$@\" >> output",
                        "sh",
                        kcat,
                        "-C",
                        "-q",
                        "-b",
                        kafka.bootstrap(),
                        "-t",
                        name(),
                        "-o",
                        Long.toString(offset),
                        "-c",
                        Long.toString(lines)));
        offset += lines;
    }
}

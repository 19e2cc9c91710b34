package io.sensorline.cli.send;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.formats.Chunks;
import io.sensorline.core.formats.Options;
import io.sensorline.core.intake.Receipt;
import io.sensorline.core.lines.LineEnds;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Carries out a plan, part by part. Each part moves the file's entry on, so an interruption loses no place. */
public final class Upload {
    private static final int REJECTS_SHOWN = 10;

    /** What was made of a file. */
    public record Result(long readings, long rejected, long missing, List<String> firstRejects) {
        @Override
        public String toString() {
            return "%,d readings, %,d rejected".formatted(readings, rejected)
                    + (missing == 0 ? "" : ", %,d missing".formatted(missing));
        }
    }

    private final Imports imports;
    private final Plan plan;
    private final Checksum sent = new Checksum();
    private final List<String> firstRejects = new ArrayList<>();
    private Options options;
    private long lines;
    private long readings;
    private long rejected;
    private long missing;

    private Upload(Imports imports, Plan plan) {
        this.imports = imports;
        this.plan = plan;
        options = plan.options();
        lines = plan.linesBefore();
    }

    public static Result send(Imports imports, Plan plan) throws IOException {
        Upload upload = new Upload(imports, plan);
        if (plan.start() < plan.input().size()) {
            upload.send();
        }
        return new Result(upload.readings, upload.rejected, upload.missing, upload.firstRejects);
    }

    static String located(Input input, long line, Receipt.Reject reject) {
        return input.name() + ":" + line + ": " + Causes.withFlags(reject.cause());
    }

    private void send() throws IOException {
        try (InputStream in = plan.input().open("sending", 0, plan.input().size())) {
            sent.addUpTo(plan.start(), in);
            Plan.Regrown regrown = plan.regrown();
            if (regrown != null) {
                byte[] row = in.readNBytes((int) (regrown.end() - plan.start()));
                post(row, options.with(Options.COLUMNS, String.join("\n", regrown.columns())));
            }
            Chunks chunks = new Chunks(in, options);
            for (byte[] chunk = chunks.next(); chunk.length > 0; chunk = chunks.next()) {
                post(chunk, options);
            }
        } catch (Problem e) {
            throw new Problem("%s. The first %,d lines of %s are safe, and the same command goes on from there"
                    .formatted(e.getMessage(), lines, plan.input()));
        }
    }

    private void post(byte[] part, Options readAs) {
        boolean follows = sent.length() > 0;
        sent.add(part, 0, part.length);
        Sent note =
                sent.length() == plan.input().size() ? plan.note() : plan.note().upTo(sent);
        Receipt receipt = imports.post(plan.key(), note, readAs, follows, part);
        options = options.with(new Options(receipt.found()));
        readings += receipt.readings();
        rejected += receipt.rejected();
        missing += receipt.missing();
        receipt.rejects().stream()
                .limit(REJECTS_SHOWN - firstRejects.size())
                .forEach(reject -> firstRejects.add(located(plan.input(), lines + reject.line(), reject)));
        lines += LineEnds.count(part, 0, part.length);
    }
}

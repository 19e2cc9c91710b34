package io.sensorline.cli.send;

import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Survey;
import io.sensorline.core.intake.Receipt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * How a file would be read, worked out with no gateway.
 *
 * @param lines for a person
 */
public record DryRun(List<String> lines, Upload.Result result) {
    public static DryRun of(Input input, Options given) throws IOException {
        Options options = Settling.options(input, given);
        Summary summary = new Summary();
        Receipt receipt = Survey.read(() -> input.open("reading", 0, input.size()), options, summary::add);
        List<String> lines = new ArrayList<>(Survey.describe(options.with(new Options(receipt.found()))));
        lines.addAll(summary.lines());
        List<String> rejects = receipt.rejects().stream()
                .map(reject -> Upload.located(input, reject.line(), reject))
                .toList();
        return new DryRun(lines, new Upload.Result(receipt.readings(), receipt.rejected(), receipt.missing(), rejects));
    }
}

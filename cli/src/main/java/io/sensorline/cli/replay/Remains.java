package io.sensorline.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.batch.Context;
import io.sensorline.core.formats.Options;
import io.sensorline.core.records.RejectedRecord;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What is still to be read of a batch's rejects, by the options that read it. Each reject is at its place in the batch,
 * with line ends for all else. So the parts of a long reject join up, and a row's range is its range in the batch.
 */
final class Remains {
    private final Map<Options, byte[]> byOptions = new LinkedHashMap<>();
    private final int size;

    private Remains(int size) {
        this.size = size;
    }

    static Map<Options, byte[]> of(List<RejectedRecord> rejects, Replayed done, Options corrections) {
        Remains remains = new Remains(rejects.stream()
                .mapToInt(reject -> reject.offset() + reject.length())
                .max()
                .orElse(0));
        Map<Context, byte[]> byContext = new HashMap<>();
        for (RejectedRecord reject : rejects) {
            byte[] received = reject.base64() == null
                    ? reject.text().getBytes(UTF_8)
                    : Base64.getDecoder().decode(reject.base64());
            byte[] bytes = byContext.computeIfAbsent(
                    reject.context(), context -> remains.bytesFor(corrected(Options.of(context), corrections)));
            System.arraycopy(received, 0, bytes, reject.offset(), received.length);
        }
        Map.copyOf(remains.byOptions).forEach((options, bytes) -> remains.leaveOut(done, options, bytes));
        return remains.byOptions;
    }

    /** A row whose other columns are stored already is never read for more than the rest. */
    private static Options corrected(Options original, Options corrections) {
        List<String> own = original.list(Options.COLUMNS);
        return original.with(own.isEmpty() ? corrections : corrections.without(Options.COLUMNS));
    }

    private void leaveOut(Replayed done, Options options, byte[] bytes) {
        done.ranges().forEach((start, end) -> erase(bytes, start, end));
        done.partly().forEach((start, rest) -> {
            Options narrowed = options.with(Options.COLUMNS, String.join("\n", rest.columns()));
            if (rest.end() <= size && bytes[start] != '\n' && !narrowed.equals(options)) {
                System.arraycopy(bytes, start, bytesFor(narrowed), start, rest.end() - start);
                erase(bytes, start, rest.end());
            }
        });
    }

    private byte[] bytesFor(Options options) {
        return byOptions.computeIfAbsent(options, unused -> {
            byte[] bytes = new byte[size];
            erase(bytes, 0, size);
            return bytes;
        });
    }

    private void erase(byte[] bytes, int start, int end) {
        Arrays.fill(bytes, Math.min(start, size), Math.min(end, size), (byte) '\n');
    }
}

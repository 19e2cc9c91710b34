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
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * What is still to be read of a batch's rejects, by the options that read it. Each reject is at its place in the batch,
 * with line ends for all else. So the parts of a long reject join up, and a row's range is its range in the batch.
 */
final class Remains {
    /** Each reject by where it starts. */
    private final Map<Options, Map<Integer, byte[]>> byOptions = new LinkedHashMap<>();

    private final Replayed done;
    /** One for all, since each set of rejected columns has options of its own. */
    private final byte[] batch;

    Remains(List<RejectedRecord> rejects, Replayed done, Options corrections) {
        this.done = done;
        batch = new byte
                [rejects.stream()
                        .mapToInt(reject -> reject.offset() + reject.length())
                        .max()
                        .orElse(0)];
        Map<Context, Options> corrected = new HashMap<>();
        for (RejectedRecord reject : rejects) {
            byte[] received = reject.base64() == null
                    ? reject.text().getBytes(UTF_8)
                    : Base64.getDecoder().decode(reject.base64());
            Options options =
                    corrected.computeIfAbsent(reject.context(), context -> corrected(Options.of(context), corrections));
            byOptions.computeIfAbsent(options, _ -> new TreeMap<>()).put(reject.offset(), received);
        }
    }

    /** The reader must not keep the bytes. */
    void forEach(BiConsumer<Options, byte[]> reader) {
        Map<Options, Map<Integer, byte[]>> narrowed = new LinkedHashMap<>();
        byOptions.forEach((options, spans) -> {
            lay(spans);
            done.ranges().forEach(this::erase);
            setPartlyReadAside(options, narrowed);
            reader.accept(options, batch);
        });
        narrowed.forEach((options, spans) -> {
            lay(spans);
            reader.accept(options, batch);
        });
    }

    /** A row whose other columns are stored already is never read for more than the rest. */
    private static Options corrected(Options original, Options corrections) {
        List<String> own = original.list(Options.COLUMNS);
        return original.with(own.isEmpty() ? corrections : corrections.without(Options.COLUMNS));
    }

    private void setPartlyReadAside(Options options, Map<Options, Map<Integer, byte[]>> aside) {
        done.partly().forEach((start, rest) -> {
            if (rest.end() <= batch.length && batch[start] != '\n') {
                aside.computeIfAbsent(
                                options.with(Options.COLUMNS, String.join("\n", rest.columns())), _ -> new TreeMap<>())
                        .put(start, Arrays.copyOfRange(batch, start, rest.end()));
                erase(start, rest.end());
            }
        });
    }

    private void lay(Map<Integer, byte[]> spans) {
        erase(0, batch.length);
        spans.forEach((start, bytes) -> System.arraycopy(bytes, 0, batch, start, bytes.length));
    }

    private void erase(int start, int end) {
        Arrays.fill(batch, Math.min(start, batch.length), Math.min(end, batch.length), (byte) '\n');
    }
}

package io.sensorline.cli.deploy.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.cloud.tools.jib.api.buildplan.AbsoluteUnixPath;
import com.google.cloud.tools.jib.api.buildplan.FileEntriesLayer;
import com.google.cloud.tools.jib.api.buildplan.FilePermissions;
import io.sensorline.cli.install.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What goes into each program's image. Libraries are put in layers by which programs use them, so a machine stores, and
 * caches in memory, what its services have in common only once.
 */
public final class Contents {
    static final List<String> ON_PIS = List.of("broker", "sensor-gateway", "priority-router", "metadata-stream");
    static final List<String> ON_PC = List.of("archive-sink");
    static final List<String> PROGRAMS =
            Stream.concat(ON_PIS.stream(), ON_PC.stream()).toList();

    static final AbsoluteUnixPath ROOT = AbsoluteUnixPath.get("/opt/sensorline");

    /** For each program, its files by their places in the image. */
    private final Map<String, SortedMap<String, Path>> files = new HashMap<>();

    public Contents(Path home) throws IOException {
        for (String program : PROGRAMS) {
            Path folder = home.resolve("lib").resolve(program);
            String place = program.equals("broker") ? "lib/broker/" : "lib/service/";
            SortedMap<String, Path> own = new TreeMap<>(Map.of(Home.RUN, home.resolve(Home.RUN)));
            try (Stream<Path> inside = Files.walk(folder)) {
                inside.filter(Files::isRegularFile).forEach(file -> own.put(place + folder.relativize(file), file));
            }
            files.put(program, own);
        }
    }

    /** The most widely shared first: a runtime shares a layer on disk only if all below it are the same too. */
    List<FileEntriesLayer> layers(String program) {
        SortedMap<List<String>, FileEntriesLayer.Builder> layers = new TreeMap<>(
                Comparator.<List<String>>comparingInt(users -> -users.size()).thenComparing(Object::toString));
        filesOf(program)
                .forEach((place, file) -> layers.computeIfAbsent(sharers(place), _ -> FileEntriesLayer.builder())
                        .addEntry(
                                file,
                                ROOT.resolve(place),
                                FilePermissions.fromOctalString(place.equals(Home.RUN) ? "755" : "644")));
        return layers.values().stream().map(FileEntriesLayer.Builder::build).toList();
    }

    /** Each program's image. Its tag changes when any of its files does, so that a new build rolls the pods. */
    public Map<String, String> names(String repository, String version) throws IOException {
        Map<String, String> names = new LinkedHashMap<>();
        for (String program : PROGRAMS) {
            names.put(program, repository + "/" + program + ":" + version + "-" + checksum(program));
        }
        return names;
    }

    private String checksum(String program) throws IOException {
        CRC32 sum = new CRC32();
        for (Map.Entry<String, Path> file : filesOf(program).entrySet()) {
            sum.update(file.getKey().getBytes(UTF_8));
            sum.update(Files.readAllBytes(file.getValue()));
        }
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    /** Nobody shares our own code: it changes with every build, and the libraries' layers should not. */
    private List<String> sharers(String place) {
        boolean library = place.matches("lib/\\w+/lib/.*") && !place.matches(".*/(io\\.sensorline\\.|core-)[^/]*");
        return PROGRAMS.stream()
                .filter(program -> library && filesOf(program).containsKey(place))
                .toList();
    }

    private SortedMap<String, Path> filesOf(String program) {
        return Objects.requireNonNull(files.get(program), program);
    }
}

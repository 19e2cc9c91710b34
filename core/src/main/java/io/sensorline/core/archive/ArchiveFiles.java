package io.sensorline.core.archive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Finds the whole of an archive: its closed days, whether or not they are compressed yet, and the open file. */
public final class ArchiveFiles {
    public static final String COMPRESSED = ".gz";

    private static final String DAY = ".day-";

    /** One file of the archive. */
    public record Part(Path path) {
        /** The same before and after the file is compressed. */
        public String name() {
            String name = path.getFileName().toString();
            return isCompressed() ? name.substring(0, name.length() - COMPRESSED.length()) : name;
        }

        public boolean isCompressed() {
            String name = path.getFileName().toString();
            return name.contains(DAY) && name.endsWith(COMPRESSED);
        }

        /** The lines, unpacked. */
        public InputStream open() throws IOException {
            InputStream in = Files.newInputStream(path);
            try {
                return isCompressed() ? new GZIPInputStream(in, 1 << 16) : in;
            } catch (IOException e) {
                in.close();
                throw e;
            }
        }
    }

    private ArchiveFiles() {}

    /**
     * The parts that exist, oldest first, each once. A day may be closed while they are read, so list them again
     * afterwards, and trust what was read only if the list is the same.
     */
    public static List<Part> list(Path archive) throws IOException {
        Map<String, Part> days = new TreeMap<>();
        // While a day is being compressed, it is briefly there in both forms.
        days(archive).forEach(day -> days.merge(day.name(), day, (one, other) -> one.isCompressed() ? other : one));
        List<Part> parts = new ArrayList<>(days.values());
        if (Files.exists(archive)) {
            parts.add(new Part(archive));
        }
        return parts;
    }

    /** The file of every closed day, in each form that it has, in no order. */
    public static List<Part> days(Path archive) throws IOException {
        Pattern day =
                Pattern.compile(Pattern.quote(archive.getFileName() + DAY) + "\\d{4}-\\d\\d-\\d\\d(_\\d+)?(\\.gz)?");
        try (Stream<Path> files =
                Files.list(requireNonNull(archive.toAbsolutePath().getParent()))) {
            return files.filter(
                            file -> day.matcher(file.getFileName().toString()).matches())
                    .map(Part::new)
                    .toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /** A name for the day that no file has. A clock that was set back can close a day twice. */
    public static String freeName(Path archive, LocalDate day) throws IOException {
        List<String> taken = days(archive).stream().map(Part::name).toList();
        String first = archive.getFileName() + DAY + day;
        String name = first;
        for (int number = 2; taken.contains(name); number++) {
            name = first + "_" + number;
        }
        return name;
    }
}

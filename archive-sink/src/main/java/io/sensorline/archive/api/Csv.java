package io.sensorline.archive.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.sensorline.archive.query.Step;
import io.sensorline.archive.store.Summary;
import io.sensorline.core.reading.Reading;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV, either as programs read it or as a Spanish spreadsheet does. */
final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+\\-@＝＋－＠].*", Pattern.DOTALL);
    /** What a spreadsheet leaves alone: it begins with a letter, and is no truth value, date or sum of money. */
    private static final Pattern PLAIN_TEXT = Pattern.compile(
            "(?!(true|false|verdadero|falso)$|(ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sep|oct|nov|dic|dec|eur)"
                    + "\\p{L}*[\\s.,/-]*\\d)\\p{L}.*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    /** Excel takes at most 255 characters between two quotes of a formula. */
    private static final int LITERAL_CHARACTERS = 120;

    private static final int REMEMBERED_NAMES = 20_000;

    private static final DateTimeFormatter SPANISH_DAY = DateTimeFormatter.ofPattern("dd/MM/uuuu", Locale.ROOT);
    private static final DateTimeFormatter SPANISH_TIME = new DateTimeFormatterBuilder()
            .append(SPANISH_DAY)
            .appendPattern(" HH:mm:ss")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT);

    private final CsvWriter out;
    private final ZoneId zone;
    private final boolean spanish;
    private final boolean days;
    private final Map<String, String> nameCells = new HashMap<>();
    /** Rows come in the order of time, so most have the time of the one before. */
    private Instant lastTime = Instant.MIN;

    private List<String> lastCells = List.of();

    /** Writes the header: that of readings if there is no step. */
    Csv(OutputStream bytes, ZoneId zone, boolean spanish, @Nullable Step step) throws IOException {
        this.zone = zone;
        this.spanish = spanish;
        days = step != null && step.isLocal();
        Writer text = new OutputStreamWriter(bytes, UTF_8);
        if (spanish) {
            // Without the mark, Excel reads the file as Windows-1252.
            text.write('\uFEFF');
        }
        out = CsvWriter.builder().fieldSeparator(spanish ? ';' : ',').build(text);
        List<String> header = new ArrayList<>(List.of("sensor", days ? "day" : "time", "metric"));
        header.addAll(step == null ? List.of("value") : List.of("min", "mean", "max", "count"));
        if (spanish && !days) {
            header.add("zone");
        }
        out.writeRecord(header);
    }

    void write(Reading reading) {
        write(reading.sensor(), reading.time().instant(), reading.metric(), reading.value());
    }

    void write(Summary step) {
        write(
                step.sensor(),
                step.start(),
                step.metric(),
                step.min(),
                step.mean(),
                step.max(),
                Long.toString(step.count()));
    }

    void flush() throws IOException {
        out.flush();
    }

    private void write(String sensor, Instant time, String metric, String... numbers) {
        if (!time.equals(lastTime)) {
            lastCells = cells(time.atZone(zone));
            lastTime = time;
        }
        CsvWriter.CsvWriterRecord row = out.writeRecord()
                .writeField(cell(sensor))
                .writeField(lastCells.get(0))
                .writeField(cell(metric));
        for (String number : numbers) {
            row.writeField(spanish ? number.replace('.', ',') : number);
        }
        if (lastCells.size() > 1) {
            row.writeField(lastCells.get(1));
        }
        row.endRecord();
    }

    private String cell(String name) {
        if (!spanish) {
            return asNoFormula(name);
        }
        if (nameCells.size() == REMEMBERED_NAMES) {
            nameCells.clear();
        }
        return nameCells.computeIfAbsent(name, Csv::asText);
    }

    /** A spreadsheet's time has no offset, so a last column tells the two passes of autumn's repeated hour apart. */
    private List<String> cells(ZonedDateTime time) {
        if (days) {
            return List.of(time.format(spanish ? SPANISH_DAY : DateTimeFormatter.ISO_LOCAL_DATE));
        }
        return spanish
                ? List.of(
                        time.format(SPANISH_TIME).replace('.', ','),
                        ZoneId.ofOffset("UTC", time.getOffset()).getId())
                : List.of(time.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
    }

    /** Any CSV may end up in a spreadsheet, which must not run a name. */
    private static String asNoFormula(String name) {
        return !Character.isLetterOrDigit(name.charAt(0))
                        && FORMULA.matcher(name).matches()
                ? "'" + name
                : name;
    }

    /** Quotes alone do not stop a spreadsheet from reading 007 as 7. A formula that is one text constant does. */
    private static String asText(String name) {
        if (PLAIN_TEXT.matcher(name).matches()) {
            return name;
        }
        StringJoiner formula = new StringJoiner("\"&\"", "=\"", "\"");
        int[] characters = name.codePoints().toArray();
        for (int at = 0; at < characters.length; at += LITERAL_CHARACTERS) {
            int count = Math.min(LITERAL_CHARACTERS, characters.length - at);
            formula.add(new String(characters, at, count).replace("\"", "\"\""));
        }
        return formula.toString();
    }
}

package io.sensorline.fleet.api;

import static java.util.Objects.requireNonNullElse;

import io.sensorline.fleet.store.Period;
import jakarta.ws.rs.QueryParam;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The period that a question is about. It is widened to whole hours. */
public final class PeriodArguments {
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .appendValue(ChronoField.YEAR, 4)
            .appendPattern("-MM-dd")
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[XXX]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    @QueryParam("from")
    @Parameter(
            description =
                    "Included: 2027-01-02, 2027-01-02T10:00 or 2027-01-02T10:00:00Z. By default 24 hours before to.")
    @Nullable
    String from;

    @QueryParam("to")
    @Parameter(description = "Excluded. By default now.")
    @Nullable
    String to;

    Period period(ZoneId zone) {
        Instant end = to == null ? Instant.now() : time("to", to, zone);
        Instant start = from == null ? end.minus(Duration.ofDays(1)) : time("from", from, zone);
        if (!start.isBefore(end)) {
            throw Arguments.bad("from", "a time before " + (to == null ? "now" : "to"));
        }
        return Period.covering(start, end);
    }

    private static Instant time(String name, String text, ZoneId zone) {
        try {
            // A plus that was not escaped arrives as a space.
            TemporalAccessor time = TIME.parse(text.replace(' ', '+'));
            return LocalDate.from(time)
                    .atTime(requireNonNullElse(time.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT))
                    .atZone(requireNonNullElse(time.query(TemporalQueries.zone()), zone))
                    .toInstant();
        } catch (DateTimeException e) {
            throw Arguments.bad(name, "a time such as 2027-01-02, 2027-01-02T10:00 or 2027-01-02T10:00:00Z");
        }
    }
}

package io.sensorline.fleet.store;

import io.sensorline.fleet.state.Fleet;
import io.sensorline.fleet.state.Hour;
import io.sensorline.service.sqlite.Database;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Which sensors reported in each hour. A fleet that all reports takes a few bytes an hour. */
public final class Hours {
    private final Database database;
    private final Fleet fleet;

    Hours(Database database, Fleet fleet) {
        this.database = database;
        this.fleet = fleet;
    }

    /** The hour, saved or not. */
    public Hour get(long hour) {
        Hour whole = Hour.empty();
        database.query(
                        "SELECT reported, on_time, fell_silent FROM hour WHERE hour = ?",
                        row -> new Hour(bits(row.getBytes(1)), bits(row.getBytes(2)), bits(row.getBytes(3))),
                        hour)
                .forEach(whole::add);
        whole.add(fleet.unsavedHours().getOrDefault(hour, Hour.empty()));
        return whole;
    }

    /** The hours in which anything came, from the first given to before the second. */
    public NavigableSet<Long> known(long from, long to) {
        NavigableSet<Long> hours =
                new TreeSet<>(fleet.unsavedHours().subMap(from, to).keySet());
        hours.addAll(
                database.query("SELECT hour FROM hour WHERE hour >= ? AND hour < ?", row -> row.getLong(1), from, to));
        return hours;
    }

    void save() {
        for (long number : fleet.unsavedHours().keySet()) {
            Hour hour = get(number);
            database.update(
                    "REPLACE INTO hour VALUES (?, ?, ?, ?)",
                    number,
                    packed(hour.reported()),
                    packed(hour.onTime()),
                    packed(hour.fellSilent()));
        }
    }

    /** Keeps so many, by count and not by age, which a clock's jump would falsify. Returns the last that it dropped. */
    Optional<Long> expire(long kept) {
        Optional<Long> last = database
                .query("SELECT hour FROM hour ORDER BY hour DESC LIMIT 1 OFFSET ?", row -> row.getLong(1), kept)
                .stream()
                .findFirst();
        last.ifPresent(hour -> database.update("DELETE FROM hour WHERE hour <= ?", hour));
        return last;
    }

    private static byte[] packed(BitSet bits) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(bits.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static BitSet bits(byte[] packed) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return BitSet.valueOf(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package io.sensorline.core.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sensorline.core.reading.Reading;
import io.sensorline.core.time.DateOrder;
import io.sensorline.core.time.RepeatedHour;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** What a reader made of some input. */
final class Read implements LineReader.Listener {
    static final ZoneId MADRID = ZoneId.of("Europe/Madrid");

    final List<Reading> readings = new ArrayList<>();
    final List<String> causes = new ArrayList<>();

    static Read of(String text) {
        return of(text.getBytes(UTF_8), MADRID, RepeatedHour.settledAs(null));
    }

    static Read of(byte[] bytes, ZoneId zone, RepeatedHour hour) {
        Read read = new Read();
        new LineReader(zone, DateOrder.DMY, hour).read(bytes, read);
        return read;
    }

    String archived(ZoneId zone) {
        LineWriter writer = new LineWriter(zone);
        readings.forEach(writer::write);
        return new String(writer.take(), UTF_8);
    }

    @Override
    public void reading(Reading reading, int start, int end) {
        readings.add(reading);
    }

    @Override
    public void reject(Cause cause, int start, int end) {
        causes.add(cause.text());
    }
}

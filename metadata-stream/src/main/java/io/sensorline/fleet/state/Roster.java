package io.sensorline.fleet.state;

import io.sensorline.core.records.MetadataRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sensors, within a budget of memory, so that a flood of made-up ids cannot end the service. */
public final class Roster {
    private final Map<String, Sensor> sensors = new HashMap<>();
    private final BitSet numbers = new BitSet();
    private final Set<String> forgotten = new HashSet<>();
    private final long budgetBytes;
    private long bytes;
    private int lowestFree;
    private int unsaved;
    private long leftOut;

    /** Sorted again only after a sensor has come or gone. */
    private @Nullable List<Sensor> byId;

    Roster(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** In the order of their ids. */
    public List<Sensor> all() {
        if (byId == null) {
            byId = sensors.values().stream()
                    .sorted(Comparator.comparing(Sensor::id))
                    .toList();
        }
        return byId;
    }

    public @Nullable Sensor find(String id) {
        return sensors.get(id);
    }

    /** How many sensors there has been no room for since the start. */
    public long leftOut() {
        return leftOut;
    }

    /** Takes a stored sensor, if there is room. If not, it stays stored for a start with more memory. */
    public void restore(Sensor sensor) {
        numbers.set(sensor.number());
        if (bytes + sensor.bytes() > budgetBytes) {
            leftOut++;
        } else {
            add(sensor);
        }
    }

    Sensor named(String id) {
        Sensor sensor = sensors.get(id);
        if (sensor == null) {
            lowestFree = numbers.nextClearBit(lowestFree);
            numbers.set(lowestFree);
            sensor = new Sensor(lowestFree, id);
            add(sensor);
        }
        return sensor;
    }

    private void add(Sensor sensor) {
        sensors.put(sensor.id(), sensor);
        byId = null;
        bytes += sensor.bytes();
    }

    void count(Sensor sensor, MetadataRecord.SensorSummary summary, String gateway, Instant received) {
        bytes -= sensor.bytes();
        sensor.totals.add(summary, gateway, received);
        bytes += sensor.bytes();
        changed(sensor);
    }

    void changed(Sensor sensor) {
        if (!sensor.unsaved && sensor.hasReadings()) {
            sensor.unsaved = true;
            unsaved++;
        }
    }

    /** Past the budget, forgets a tenth: first those that nobody expects, and of them those seen longest ago. */
    void trim() {
        if (bytes <= budgetBytes) {
            return;
        }
        List<Sensor> order = new ArrayList<>(sensors.values());
        order.sort(Comparator.comparing(Sensor::isExpected).thenComparing(sensor -> sensor.totals.lastSeen));
        for (Iterator<Sensor> next = order.iterator(); bytes > budgetBytes * 9 / 10; leftOut++) {
            forget(next.next());
        }
    }

    void forget(Sensor sensor) {
        sensors.remove(sensor.id());
        byId = null;
        bytes -= sensor.bytes();
        numbers.clear(sensor.number());
        lowestFree = 0;
        forgotten.add(sensor.id());
        unsaved -= sensor.unsaved ? 1 : 0;
    }

    /** The ids of the sensors that were forgotten since the last save. */
    public Set<String> forgotten() {
        return Collections.unmodifiableSet(forgotten);
    }

    /** In the order of their ids, in which a save touches each page once. */
    public List<Sensor> unsaved() {
        return all().stream().filter(sensor -> sensor.unsaved).toList();
    }

    public int unsavedCount() {
        return unsaved + forgotten.size();
    }

    void saved() {
        sensors.values().forEach(sensor -> sensor.unsaved = false);
        forgotten.clear();
        unsaved = 0;
    }
}

package io.sensorline.fleet.state;

import io.sensorline.core.batch.Context;
import io.sensorline.core.batch.Heartbeat;
import io.sensorline.core.reading.Marker;
import io.sensorline.core.records.MetadataRecord;
import io.sensorline.core.settings.FleetSettings;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Folds metadata records into sensors, gateways and hours. Whoever uses it, or anything that it hands out but records,
 * holds its monitor.
 */
public final class Fleet {
    private static final int MOST_GATEWAYS = 5000;

    private final FleetSettings settings;
    private final long silence;
    private final long late;
    private final Roster roster;
    private final Map<String, Gateway> gateways = new TreeMap<>();
    private final Set<String> forgottenGateways = new HashSet<>();
    private final NavigableMap<Long, Hour> unsavedHours = new TreeMap<>();
    private long watched;

    public Fleet(FleetSettings settings, long budgetBytes) {
        this.settings = settings;
        silence = settings.silence().toMillis();
        late = settings.late().toMillis();
        roster = new Roster(budgetBytes);
    }

    public Roster roster() {
        return roster;
    }

    /** In the order of their names. */
    public Collection<Gateway> gateways() {
        return Collections.unmodifiableCollection(gateways.values());
    }

    public @Nullable Gateway gateway(String name) {
        return gateways.get(name);
    }

    public void restore(Gateway gateway) {
        gateways.put(gateway.name(), gateway);
    }

    /** Notes which sensors the settings and the gateways declare. The settings have the last word. */
    public void declare() {
        roster.all().forEach(sensor -> sensor.declared = 0);
        for (Gateway gateway : gateways.values()) {
            for (Heartbeat.Chip chip : gateway.chips()) {
                Sensor sensor = roster.named(chip.sensor());
                sensor.declared = chip.intervalSeconds() * 1000;
                if (!sensor.pulse.wasHeard() && !sensor.pulse.via().equals(gateway.name())) {
                    sensor.pulse = sensor.pulse.awaitedAt(gateway);
                }
            }
        }
        settings.sensors().forEach((id, interval) -> roster.named(id).declared = interval.toMillis());
        roster.all().stream()
                .filter(sensor -> sensor.declared == 0 && !sensor.hasReadings())
                .toList()
                .forEach(roster::forget);
    }

    /** Whether it begins a batch that has lines of the user's. Of any other, only the heartbeat or the sensors count. */
    public static boolean isCounted(MetadataRecord batch) {
        return batch.part() == 0
                && batch.outcome() != MetadataRecord.Outcome.EMPTY
                && !batch.source().equals(Marker.SOURCE);
    }

    public void fold(MetadataRecord batch) {
        Gateway gateway = gatewayOf(batch);
        boolean inOrder = gateway.isNewest(batch.batch());
        if (batch.part() == 0) {
            foldGateway(gateway, batch);
        }
        Hour hour = hour(batch.received().toEpochMilli());
        boolean imported = batch.source().startsWith(Context.IMPORT);
        for (MetadataRecord.SensorSummary summary : batch.sensors()) {
            if (!summary.sensor().equals(Marker.SENSOR)) {
                Sensor sensor = roster.named(summary.sensor());
                if (!imported) {
                    sensor.pulse = report(sensor, summary, gateway, batch, inOrder, hour);
                }
                roster.count(sensor, summary, gateway.name(), batch.received());
            }
        }
        roster.trim();
    }

    private Gateway gatewayOf(MetadataRecord batch) {
        if (gateways.size() >= MOST_GATEWAYS && !gateways.containsKey(batch.gateway())) {
            Gateway stalest = Collections.min(
                    gateways.values(),
                    Comparator.comparing(gateway -> gateway.facts().lastSeen()));
            gateways.remove(stalest.name());
            forgottenGateways.add(stalest.name());
        }
        return gateways.computeIfAbsent(
                batch.gateway(), name -> new Gateway(GatewayFacts.none(name), Gateway.Progress.NONE));
    }

    private void foldGateway(Gateway gateway, MetadataRecord batch) {
        List<Heartbeat.Chip> before = gateway.chips();
        gateway.fold(batch);
        if (!gateway.chips().equals(before)) {
            declare();
        }
        Heartbeat heartbeat = batch.heartbeat();
        if (heartbeat != null && heartbeat.unsureClock() != null) {
            // Its chips are sampled, and their readings held until it knows the time.
            for (Heartbeat.Chip chip : gateway.chips()) {
                Sensor sensor = roster.named(chip.sensor());
                if (chip.fault() == null) {
                    sensor.pulse = sensor.pulse.awaitedAt(gateway);
                    roster.changed(sensor);
                }
            }
        }
    }

    private Pulse report(
            Sensor sensor,
            MetadataRecord.SensorSummary summary,
            Gateway gateway,
            MetadataRecord batch,
            boolean inOrder,
            Hour hour) {
        Pulse pulse = sensor.pulse;
        long heard = batch.received().toEpochMilli();
        long taken = summary.lastTime().toEpochMilli();
        boolean isLate = heard - taken > late;
        hour.reported().set(sensor.number());
        if (!isLate) {
            hour.onTime().set(sensor.number());
        }
        long gap = inOrder && pulse.wasHeard() ? gap(pulse, gateway, heard) : 0;
        Rhythm rhythm = pulse.rhythm();
        int lateReports = isLate ? pulse.lateReports() : 0;
        if (gap > 0) {
            boolean tooLong = sensor.isExpected() && gap - gateway.interval() > sensor.tolerance(silence);
            if (tooLong) {
                hour(pulse.heard()).fellSilent().set(sensor.number());
            }
            // Old lines show no rhythm if their times race ahead, as in a file that is being read, or go back.
            boolean old = isLate && batch.arrival().toEpochMilli() - taken > late;
            long before = sensor.totals.lastTime.toEpochMilli();
            long advance = taken - Math.min(before, summary.firstTime().toEpochMilli());
            if (!old || advance <= 2 * (heard - pulse.heard())) {
                rhythm = old && taken < before ? rhythm : rhythm.after(gap, tooLong);
                lateReports += isLate ? 1 : 0;
            }
        }
        return new Pulse(
                gateway.name(), Math.min(heard, pulse.firstHeard()), heard, gateway.listened(), rhythm, lateReports);
    }

    /** Between two gateways there is only the brokers' clock to go by. */
    private static long gap(Pulse pulse, Gateway gateway, long heard) {
        return pulse.via().equals(gateway.name()) ? gateway.listened() - pulse.stamp() : heard - pulse.heard();
    }

    private Hour hour(long millis) {
        return unsavedHours.computeIfAbsent(Hour.of(millis), _ -> Hour.empty());
    }

    /** Time has passed in which anything that a gateway sent would have come. */
    public void watched(long millis) {
        watched += millis;
        gateways.values().forEach(gateway -> gateway.quiet += millis);
    }

    /** The sum of those times since the start. */
    long watched() {
        return watched;
    }

    /** Takes up the count of a gateway's quiet time from before a restart, unless it has been heard from since. */
    public void wasQuiet(String name, long heard, long millis) {
        Gateway gateway = gateways.get(name);
        if (gateway != null && gateway.progress().heard() == heard) {
            gateway.quiet = Math.max(gateway.quiet, millis);
        }
    }

    public NavigableMap<Long, Hour> unsavedHours() {
        return Collections.unmodifiableNavigableMap(unsavedHours);
    }

    public List<Gateway> unsavedGateways() {
        return gateways.values().stream().filter(gateway -> gateway.unsaved).toList();
    }

    public Set<String> forgottenGateways() {
        return Collections.unmodifiableSet(forgottenGateways);
    }

    public void saved() {
        roster.saved();
        gateways.values().forEach(gateway -> gateway.unsaved = false);
        forgottenGateways.clear();
        unsavedHours.clear();
    }
}

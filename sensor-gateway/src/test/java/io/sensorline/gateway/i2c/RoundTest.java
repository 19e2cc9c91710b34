package io.sensorline.gateway.i2c;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.sensorline.core.reading.Reading;
import io.sensorline.core.settings.SettingsFile;
import io.sensorline.gateway.clock.Moment;
import io.sensorline.gateway.i2c.bh1750.SimulatedBh1750;
import io.sensorline.gateway.i2c.bme280.SimulatedBme280;
import io.sensorline.gateway.i2c.sht4x.SimulatedSht4x;
import io.sensorline.gateway.i2c.simulated.Air;
import io.sensorline.service.loop.Holdup;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTest {
    private static final Air AIR = new Air(21.5, 99, 100_000, 300, 500);

    private final Breadboard board = new Breadboard();
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final Map<String, Sensor> sensors = new TreeMap<>();
    private final List<List<Reading>> handed = new CopyOnWriteArrayList<>();
    private final AtomicLong uptime = new AtomicLong();
    private boolean spoolFull;

    @Test
    void sensorsShareTheClocksTicksAndAreHandedOverTogether() {
        board.plug(0x76, new SimulatedBme280(() -> AIR));
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));
        Round round = round("A: { chip: bmp280 }, B: { chip: bh1750, interval: 30s }");

        LongStream.range(1007 * 4, 1031 * 4).forEach(quarter -> round.tick(at(quarter * 250)));

        assertThat(handed.stream().map(RoundTest::text))
                .containsExactly(
                        "A 1010 Temperatura 21.50, A 1010 Presión 1000.00",
                        "A 1020 Temperatura 21.50, A 1020 Presión 1000.00, B 1020 Luminosidad 300",
                        "A 1030 Temperatura 21.50, A 1030 Presión 1000.00");
    }

    @Test
    void aSensorHasItsOwnNamesAndOffsets() {
        board.plug(0x44, new SimulatedSht4x(() -> AIR));
        Round round = round(
                "A: { chip: sht4x, metrics: { temperature: { name: Suelo, offset: -0.7 }, humidity: { offset: 3 } } }");

        ticks(round, 0, 10);

        assertThat(text(handed.get(0))).isEqualTo("A 10 Suelo 20.80, A 10 Humedad 100.00");
    }

    @Test
    void aChipMayBeMissingPluggedInAndPulledOutWhileTheOthersGoOn() {
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));
        Round round = round("A: { chip: sht4x }, B: { chip: bh1750 }");
        ticks(round, 5);
        assertThat(fault("A")).startsWith("/dev/i2c-1, address 0x44: it does not answer");

        board.plug(0x44, new SimulatedSht4x(() -> AIR));
        ticks(round, 10);
        assertThat(fault("A")).isNull();
        board.unplug(0x23);
        ticks(round, 20);
        assertThat(meters.get("sensorline.gateway.chip.working")
                        .tag("sensor", "B")
                        .gauge()
                        .value())
                .isZero();
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));
        ticks(round, 30);

        assertThat(handed).extracting(List::size).containsExactly(3, 2, 3);
        assertThat(List.of(failures("A"), failures("B"))).containsExactly(1.0, 1.0);
    }

    /** All ones, all zeros, a flipped bit, a short read and no acknowledgement. */
    @ParameterizedTest
    @CsvSource({
        "FFFFFFFFFFFF,checksum",
        "000000000000,checksum",
        "D99AEDCCCD94,checksum",
        "999AED,found 3",
        "'',does not answer"
    })
    void aBadAnswerIsACountedFaultAndNoReading(String reply, String why) {
        board.plug(0x44, new Transcript("F32D=000081 2400=999AEDCCCD94 2400=" + reply));

        ticks(round("A: { chip: sht3x }"), 5, 10);

        assertThat(handed).isEmpty();
        assertThat(fault("A")).contains(why);
        assertThat(failures("A")).isOne();
    }

    @Test
    void samplingGoesOnWhenTheClockIsSetBackAndForward() {
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));

        ticks(round("A: { chip: bh1750 }"), 9995, 10_000, 7603, 7605, 7610, 94_012, 94_013, 94_020);

        assertThat(handed.stream().map(readings -> readings.get(0).time().epochSecond()))
                .containsExactly(10_000L, 7603L, 7610L, 94_012L, 94_020L);
    }

    @Test
    void readingsThatTheSpoolRefusesAreAFault() {
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));
        spoolFull = true;

        ticks(round("A: { chip: bh1750 }"), 5, 10);

        assertThat(fault("A")).endsWith("could not be kept: full");
    }

    @Test
    void aBusThatBlocksHoldsUpNoCallerShowsItsChipsAsFailedAndGivesNothingLate() throws Exception {
        CountDownLatch entered = new CountDownLatch(1);
        Semaphore freed = new Semaphore(0);
        AtomicInteger samples = new AtomicInteger();
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));
        board.plug(0x44, new SimulatedSht4x(() -> {
            if (samples.incrementAndGet() == 2) {
                entered.countDown();
                freed.acquireUninterruptibly();
            }
            return AIR;
        }));
        List<Thread> threads = new ArrayList<>();
        Round round = round("A: { chip: sht4x }, B: { chip: bh1750, interval: 1h }", work -> {
            threads.add(new Thread(work));
            threads.getLast().start();
        });
        ticks(round, 5);
        threads.get(0).join();
        ticks(round, 10);
        entered.await();

        uptime.set(11_000);
        ticks(round, 21, 22, 30);
        assertThat(List.of(fault("A"), fault("B"))).allMatch(fault -> fault.endsWith("the bus is blocked"));
        assertThat(failures("A")).isEqualTo(2);

        freed.release();
        threads.get(1).join();
        assertThat(handed).isEmpty();
        ticks(round, 40);
        threads.get(2).join();
        assertThat(handed).hasSize(1);
        assertThat(fault("A")).isNull();
    }

    private Round round(String yaml) {
        return round(yaml, Runnable::run);
    }

    private Round round(String yaml, Executor thread) {
        Bus bus = board.bus();
        SettingsFile.parse("sensorline: { gateway: { sensors: { " + yaml + " } } }", Map.of())
                .gateway()
                .sensors()
                .forEach((id, chip) -> sensors.put(id, new Sensor(id, chip, bus, meters)));
        return new Round(List.copyOf(sensors.values()), thread, uptime::get, (_, readings) -> {
            if (spoolFull) {
                throw new Holdup("full");
            }
            handed.add(readings);
        });
    }

    private static void ticks(Round round, long... seconds) {
        LongStream.of(seconds).forEach(second -> round.tick(at(second * 1000)));
    }

    private static Moment at(long millis) {
        return new Moment(Instant.ofEpochMilli(millis), null);
    }

    private String fault(String sensor) {
        return sensors.get(sensor).state().fault();
    }

    private double failures(String sensor) {
        return meters.get("sensorline.gateway.samples.failed")
                .tag("sensor", sensor)
                .counter()
                .count();
    }

    private static String text(List<Reading> readings) {
        return readings.stream()
                .map(reading -> String.join(
                        " ",
                        reading.sensor(),
                        Long.toString(reading.time().epochSecond()),
                        reading.metric(),
                        reading.value()))
                .collect(Collectors.joining(", "));
    }
}

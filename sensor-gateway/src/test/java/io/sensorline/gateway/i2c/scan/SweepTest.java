package io.sensorline.gateway.i2c.scan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.gateway.i2c.Breadboard;
import io.sensorline.gateway.i2c.Bus;
import io.sensorline.gateway.i2c.LinuxWires;
import io.sensorline.gateway.i2c.Spot;
import io.sensorline.gateway.i2c.Transcript;
import io.sensorline.gateway.i2c.bh1750.SimulatedBh1750;
import io.sensorline.gateway.i2c.bme280.SimulatedBme280;
import io.sensorline.gateway.i2c.scd4x.SimulatedScd4x;
import io.sensorline.gateway.i2c.simulated.Air;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final Air AIR = new Air(20, 50, 100_000, 0, 500);

    private final Breadboard board = new Breadboard();

    @Test
    void namesTheChipsThatSayWhatTheyAreAndGuessesAtTheRest() throws Exception {
        Transcript sht4x = new Transcript("89=6667A25EB93C");
        board.plug(0x23, new SimulatedBh1750(() -> AIR, 120));
        board.plug(0x44, new Transcript("F32D=000081"));
        board.plug(0x45, sht4x);
        board.plug(0x48, new Transcript("=19"));
        board.plug(0x62, new SimulatedScd4x(() -> AIR));
        board.plug(0x76, new SimulatedBme280(() -> AIR));

        assertThat(scan(List.of(), Map.of()))
                .containsExactly(
                        "23 guessed [bh1750]",
                        "44 identified [sht3x]",
                        "45 identified [sht4x]",
                        "48 guessed [tmp102, lm75]",
                        "62 identified [scd4x]",
                        "76 identified [bme280]");
        assertThat(sht4x.heard()).endsWith("r1 89 +10 r6");
    }

    /** Such as a port expander that drives relays, or a multiplexer. */
    @Test
    void sendsNoByteToAChipThatWouldTakeItAsAnOrderAtAnyAddress() throws Exception {
        Transcript latch = new Transcript("=" + "A5".repeat(256));
        IntStream.rangeClosed(0x08, 0x77).forEach(address -> board.plug(address, latch));

        assertThat(scan(List.of(), Map.of())).hasSize(112).allMatch(found -> found.contains("guessed"));
        assertThat(latch.heard()).matches("(r\\d+ ?)+");
    }

    @Test
    void looksBehindAMultiplexerOnlyWhenToldOfItAndLeavesSampledChipsAlone() throws Exception {
        Transcript sampled = new Transcript("=00");
        board.plugMultiplexer(0x70, 0);
        board.plug(0x62, sampled);
        board.plug(new Spot(0x76, 0x70, 5), new SimulatedBme280(() -> AIR));
        Map<Spot, String> sensors = Map.of(new Spot(0x62, null, 0), "A");

        assertThat(scan(List.of(), sensors)).containsExactly("62 sampled []", "70 guessed []");
        assertThat(scan(List.of(0x70), sensors))
                .containsExactly("70 multiplexer []", "62 sampled []", "76/5 identified [bme280]");
        assertThat(sampled.heard()).isEmpty();
        assertThat(board.openChannels(0x70)).isZero();
    }

    @Test
    void saysThatAMultiplexerOrTheBusIsMissing() throws Exception {
        Bus none = new Bus(() -> new LinuxWires(250), Set.of());

        assertThat(new Sweep(board.bus(), List.of(0x71), Map.of()).run("pi", 1).problem())
                .startsWith("at 0x71, the multiplexer");
        assertThat(new Sweep(none, List.of(), Map.of()).run("pi", 250).problem())
                .contains("no such bus");
    }

    private List<String> scan(List<Integer> multiplexers, Map<Spot, String> sampled) throws InterruptedException {
        return new Sweep(board.bus(), multiplexers, sampled)
                .run("pi", 1).found().stream()
                        .map(found -> "%02x%s %s %s"
                                .formatted(
                                        found.address(),
                                        found.multiplexer() == null ? "" : "/" + found.channel(),
                                        found.verdict().word(),
                                        found.chips()))
                        .toList();
    }
}

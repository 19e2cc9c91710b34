package io.sensorline.gateway.i2c.tca9548a;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sensorline.gateway.i2c.Breadboard;
import io.sensorline.gateway.i2c.Bus;
import io.sensorline.gateway.i2c.Spot;
import io.sensorline.gateway.i2c.Transcript;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class Tca9548aTest {
    private static final Spot FIRST = new Spot(0x23, 0x70, 0);
    private static final Spot SECOND = new Spot(0x23, 0x70, 7);
    private static final Spot THIRD = new Spot(0x23, 0x71, 0);

    private final Breadboard board = new Breadboard();
    private final Bus bus = board.bus(0x70, 0x71);

    @BeforeEach
    void wire() {
        board.plugMultiplexer(0x70, 0xFF);
        board.plugMultiplexer(0x71, 0xFF);
        board.plug(FIRST, new Transcript("=01"));
        board.plug(SECOND, new Transcript("=02"));
        board.plug(THIRD, new Transcript("=03"));
    }

    @Test
    void chipsWithOneAddressAreKeptApartWhateverChannelsACrashLeftOpen() throws Exception {
        assertThat(List.of(read(FIRST), read(SECOND), read(THIRD))).containsExactly(1, 2, 3);
        assertThat(board.openChannels(0x70) | board.openChannels(0x71)).isZero();
    }

    @Test
    void anEmptyChannelNeverGivesItsNeighboursValue() throws Exception {
        read(FIRST);

        assertThatThrownBy(() -> read(new Spot(0x23, 0x70, 1))).hasMessageContaining("does not answer");
    }

    @Test
    void aMultiplexerThatIsUnpluggedCostsOnlyItsOwnChips() throws Exception {
        board.unplug(0x70);

        assertThatThrownBy(() -> read(FIRST)).hasMessageContaining("the multiplexer: it does not answer");
        assertThat(read(THIRD)).isEqualTo(3);
    }

    @Test
    void aChannelThatWasNotOpenedAsAskedIsNotUsed() {
        board.plug(0x70, new Transcript("80=01"));

        assertThatThrownBy(() -> read(SECOND)).hasMessageContaining("expected channels 0x80, found 0x01");
    }

    private int read(Spot spot) throws Exception {
        return bus.turn(spot, chip -> chip.read(1))[0];
    }
}

package io.sensorline.gateway.i2c.sensirion;

import io.sensorline.core.settings.Quantity;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.Driver;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Sensirion's replies: 16-bit words, each followed by its CRC. A reply of all zeros or all ones fails that. */
public final class Words {
    private static final double FULL_SCALE = 65_535;

    private Words() {}

    /** Sends a 16-bit command, and waits for the chip to carry it out. */
    public static void command(Chip chip, int command, long millis) throws IOException, InterruptedException {
        chip.write(command >> 8, command);
        chip.pause(millis);
    }

    /** For a command that a sound chip may leave unacknowledged. If the chip is gone, the next command shows it. */
    public static void offer(Chip chip, int command, long millis) throws InterruptedException {
        try {
            command(chip, command, millis);
        } catch (IOException unacknowledged) {
            chip.pause(millis);
        }
    }

    public static int[] read(Chip chip, int count) throws IOException {
        ByteBuffer reply = ByteBuffer.wrap(chip.read(3 * count));
        int[] words = IntStream.range(0, count).map(i -> reply.getChar(3 * i)).toArray();
        if (!Arrays.equals(reply.array(), reply(words))) {
            throw new IOException("its answer fails the checksum");
        }
        return words;
    }

    /** The bytes that a chip sends for these words. */
    public static byte[] reply(int... words) {
        ByteBuffer reply = ByteBuffer.allocate(3 * words.length);
        for (int word : words) {
            reply.putChar((char) word).put(crc(word));
        }
        return reply.array();
    }

    public static Driver.Measurement temperature(int word) {
        return Driver.Measurement.of(Quantity.TEMPERATURE, -45 + 175 * word / FULL_SCALE, 2);
    }

    /** The chips differ in the percentages that the least and the greatest word stand for. */
    public static Driver.Measurement humidity(int word, int least, int greatest) {
        double percent = least + (greatest - least) * word / FULL_SCALE;
        return Driver.Measurement.of(Quantity.HUMIDITY, Math.clamp(percent, 0, 100), 2);
    }

    /** For a simulated chip: the word for a value on such a scale. */
    public static int word(double value, int least, int greatest) {
        return (int) Math.round((value - least) * FULL_SCALE / (greatest - least));
    }

    /** CRC-8 with the polynomial 0x31, from 0xFF. */
    private static byte crc(int word) {
        int crc = word ^ 0xFF00;
        for (int bit = 0; bit < 16; bit++) {
            crc = (crc & 0x8000) == 0 ? crc << 1 : (crc << 1) ^ 0x3100;
        }
        return (byte) (crc >> 8);
    }
}

package io.sensorline.gateway.i2c;

import io.sensorline.gateway.i2c.simulated.SimulatedChip;
import io.sensorline.gateway.i2c.simulated.SimulatedWires;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * A chip that gives the replies of a datasheet, and notes what it was told and when. The script has entries such as
 * {@code 2400=999AED}: after that write, reads give those bytes. It leaves any other read unanswered.
 */
public final class Transcript implements SimulatedChip {
    private final Map<String, Deque<String>> replies = new HashMap<>();
    private final StringJoiner heard = new StringJoiner(" ");
    private String written = "";
    private long then;

    /** Entries for one write are used in turn, and the last one for ever. */
    public Transcript(String script) {
        for (String entry : script.split(" +", -1)) {
            String[] parts = entry.split("=", -1);
            replies.computeIfAbsent(parts[0], _ -> new ArrayDeque<>()).add(parts[1]);
        }
    }

    /** A sample, as {@code temperature 25.00, humidity 37.00}. */
    public static String sample(Driver driver, SimulatedChip chip) throws Exception {
        return sample(driver, new SimulatedWires(_ -> Optional.of(chip), () -> 0));
    }

    public static String sample(Driver driver, Wires wires) throws Exception {
        return driver.sample(new Chip(wires, 0x44)).stream()
                .map(measurement ->
                        measurement.key() + " " + measurement.value().toPlainString())
                .collect(Collectors.joining(", "));
    }

    /** Writes in hexadecimal, reads as {@code r} and their length, and pauses as {@code +} and milliseconds. */
    public String heard() {
        return heard.toString();
    }

    @Override
    public void write(byte[] transfer, long millis) {
        written = HexFormat.of().withUpperCase().formatHex(transfer);
        note(written, millis);
    }

    @Override
    public byte[] read(int length, long millis) throws IOException {
        note("r" + length, millis);
        Deque<String> next = replies.get(written);
        SimulatedChip.acknowledge(next != null);
        String reply = next.size() > 1 ? next.remove() : next.element();
        SimulatedChip.acknowledge(!reply.isEmpty());
        return HexFormat.of().parseHex(reply);
    }

    private void note(String transfer, long millis) {
        heard.add(millis > then ? "+" + (millis - then) + " " + transfer : transfer);
        then = millis;
    }
}

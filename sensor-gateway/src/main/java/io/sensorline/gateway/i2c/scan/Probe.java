package io.sensorline.gateway.i2c.scan;

import io.sensorline.core.intake.BusScan;
import io.sensorline.core.settings.ChipModel;
import io.sensorline.gateway.i2c.Chip;
import io.sensorline.gateway.i2c.bme280.Bme280;
import io.sensorline.gateway.i2c.sht3x.Sht3x;
import io.sensorline.gateway.i2c.sht4x.Sht4x;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Asks one address what it is. To some chips any byte is an order: it moves a relay or switches a channel. So a chip is
 * sent a byte only once reads have shown that it is not of that kind.
 */
final class Probe {
    /** A verdict, and the chips that it is about. */
    record Answer(BusScan.Verdict verdict, List<ChipModel> chips) {}

    private Probe() {}

    /** Nothing if no chip is there. */
    static Optional<Answer> at(int address, Chip chip) throws InterruptedException {
        // As i2cdetect has it: where EEPROMs live, an empty write can lock one.
        boolean delicate = (address >= 0x30 && address <= 0x37) || (address >= 0x50 && address <= 0x5F);
        if ((delicate || !chip.acknowledges()) && !reads(chip)) {
            return Optional.empty();
        }
        try {
            return Optional.of(identify(address, chip));
        } catch (IOException another) {
            return Optional.of(guess());
        }
    }

    private static Answer identify(int address, Chip chip) throws IOException, InterruptedException {
        return switch (address) {
            case 0x23, 0x5C -> guess(ChipModel.BH1750);
            case 0x44, 0x45, 0x46 -> isSensirion(chip) ? identified(humidityChip(chip)) : guess();
            case 0x48, 0x49, 0x4A, 0x4B -> guess(ChipModel.TMP102, ChipModel.LM75);
            case 0x4C, 0x4D, 0x4E, 0x4F -> guess(ChipModel.LM75);
            case 0x62 -> isSensirion(chip) ? identified(ChipModel.SCD4X) : guess();
            case 0x76, 0x77 -> hasOneRegister(chip) ? guess(ChipModel.BME280) : identified(Bme280.identify(chip));
            default -> guess();
        };
    }

    /** Those refuse a read unless a result waits, and a result can be read once. */
    private static boolean isSensirion(Chip chip) {
        return IntStream.range(0, 2).anyMatch(_ -> !reads(chip));
    }

    private static ChipModel humidityChip(Chip chip) throws IOException, InterruptedException {
        try {
            Sht4x.identify(chip);
            return ChipModel.SHT4X;
        } catch (IOException notThatOne) {
            Sht3x.status(chip);
            return ChipModel.SHT3X;
        }
    }

    /** As a multiplexer has, which would take a register's number for the channels to open. */
    private static boolean hasOneRegister(Chip chip) throws IOException {
        byte[] bytes = chip.read(256);
        return IntStream.range(1, bytes.length).allMatch(i -> bytes[i] == bytes[0]);
    }

    private static boolean reads(Chip chip) {
        try {
            chip.read(1);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private static Answer identified(ChipModel chip) {
        return new Answer(BusScan.Verdict.IDENTIFIED, List.of(chip));
    }

    private static Answer guess(ChipModel... chips) {
        return new Answer(BusScan.Verdict.GUESSED, List.of(chips));
    }
}

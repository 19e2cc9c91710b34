package io.sensorline.cli;

import static io.sensorline.core.intake.BusScan.Verdict.CLAIMED;
import static io.sensorline.core.intake.BusScan.Verdict.GUESSED;
import static io.sensorline.core.intake.BusScan.Verdict.IDENTIFIED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sensorline.core.intake.BusScan;
import io.sensorline.core.settings.ChipModel;
import io.sensorline.core.settings.ChipSettings;
import io.sensorline.core.settings.SettingsFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScanSettingsTest {
    private static final BusScan.Found GUESS = new BusScan.Found(0x23, null, 0, GUESSED, List.of("bh1750"), null);

    @Test
    void whatIsPrintedIsSettingsInWhichOnlyIdentifiedChipsAreSensors() {
        String text = text(
                GUESS,
                new BusScan.Found(0x68, null, 0, CLAIMED, List.of(), null),
                new BusScan.Found(0x71, null, 0, GUESSED, List.of(), null),
                new BusScan.Found(0x45, 0x70, 6, IDENTIFIED, List.of("sht3x"), null));

        assertThat(text).contains("# 0x68: a kernel driver", "--multiplexer 0x71");
        assertThat(sensors(text))
                .containsOnlyKeys("pi_lab-bus3-70-6-45")
                .allSatisfy((_, chip) -> assertThat(List.of(
                                chip.chip(),
                                chip.bus(),
                                chip.address(),
                                chip.multiplexer().get(),
                                chip.channel().get()))
                        .isEqualTo(List.of(ChipModel.SHT3X, 3, 0x45, 0x70, 6)));
    }

    @Test
    void aGuessBecomesASensorOnceItIsUncommented() {
        assertThat(sensors(text(GUESS))).isEmpty();
        assertThat(sensors(text(GUESS).replace("#pi_lab", "pi_lab"))).containsOnlyKeys("pi_lab-bus3-23");
    }

    private static String text(BusScan.Found... found) {
        return ScanSettings.text(new BusScan("pi.lab", 3, List.of(found), null));
    }

    private static Map<String, ChipSettings> sensors(String yaml) {
        return SettingsFile.parse(yaml, Map.of()).gateway().sensors();
    }
}

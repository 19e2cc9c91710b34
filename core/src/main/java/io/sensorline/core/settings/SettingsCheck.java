package io.sensorline.core.settings;

import java.util.ArrayList;
import java.util.List;

/** The checks that involve more than one key. */
public final class SettingsCheck {
    private SettingsCheck() {}

    /** Throws {@link BadSettings} with every problem found. */
    public static void check(Settings settings) {
        List<String> problems = new ArrayList<>();
        settings.rules().forEach((name, rule) -> checkRule("sensorline.rules." + name, rule, problems));
        ChipsCheck.check(settings, problems);
        checkInputs(settings, problems);
        AlarmCheck.check(settings, problems);
        MqttCheck.check(settings, problems);
        settings.gateway().files().forEach(file -> checkFollowed(settings, file, problems));
        if (!problems.isEmpty()) {
            throw new BadSettings(String.join("\n", problems));
        }
    }

    private static void checkRule(String key, RuleSettings rule, List<String> problems) {
        if (rule.above().isPresent()
                && rule.below().isPresent()
                && rule.above().get().compareTo(rule.below().get()) < 0) {
            problems.add(key + ": a reading is urgent when it is above \"above\" or below \"below\", so this rule "
                    + "would hold for every value; swap the two");
        }
    }

    private static void checkInputs(Settings settings, List<String> problems) {
        try {
            new Inputs(settings.gateway().inputs());
        } catch (BadSettings e) {
            problems.add(String.valueOf(e.getMessage()));
        }
    }

    private static void checkFollowed(Settings settings, String file, List<String> problems) {
        try {
            FilePattern pattern = new FilePattern(settings.dir(), file);
            if (pattern.matches(settings.dir().resolve(settings.archive().file()))) {
                problems.add("sensorline.gateway.files: \"" + file + "\" matches the archive, whose readings would "
                        + "go round for ever");
            }
        } catch (IllegalArgumentException e) {
            problems.add("sensorline.gateway.files: \"" + file + "\": " + e.getMessage());
        }
    }
}

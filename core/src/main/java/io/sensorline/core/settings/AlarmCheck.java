package io.sensorline.core.settings;

import io.sensorline.core.webhook.Address;
import java.math.BigDecimal;
import java.util.List;

/** Checks the settings of alarms. No message quotes the webhook's URL or token. */
final class AlarmCheck {
    private static final String WEBHOOK = "sensorline.alarms.webhook";

    private AlarmCheck() {}

    static void check(Settings settings, List<String> problems) {
        settings.rules().forEach((name, rule) -> checkHysteresis("sensorline.rules." + name, rule, problems));
        WebhookSettings webhook = settings.alarms().webhook();
        try {
            Address.of(webhook);
        } catch (IllegalArgumentException e) {
            problems.add(WEBHOOK + "." + e.getMessage());
        }
    }

    private static void checkHysteresis(String key, RuleSettings rule, List<String> problems) {
        BigDecimal margin = rule.hysteresis();
        if (margin.signum() < 0) {
            problems.add(key + ".hysteresis: expected 0 or more; it counts back from the bound, whichever that is");
        } else if (margin.signum() > 0 && rule.above().isEmpty() && rule.below().isEmpty()) {
            problems.add(key + ".hysteresis: this rule has no \"above\" or \"below\" to count from; use \"hold\"");
        } else if (margin.signum() > 0
                && rule.above().isPresent()
                && rule.below().isPresent()
                && rule.above()
                                .get()
                                .subtract(margin)
                                .compareTo(rule.below().get().add(margin))
                        < 0) {
            problems.add(key + ".hysteresis: no value is so far inside both bounds, so no alarm could end");
        }
    }
}

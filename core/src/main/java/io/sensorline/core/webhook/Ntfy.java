package io.sensorline.core.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** One message for a phone, however many notifications there are. */
final class Ntfy implements Dialect {
    /** ntfy makes an attachment of a message over 4,096 bytes. */
    private static final int TEXT_BYTES = 3900;

    @Override
    public HttpRequest.Builder post(HttpRequest.Builder request, List<Notification> notifications, Instant now) {
        long starts = notifications.stream().filter(Notification::starts).count();
        String title = notifications.size() == 1
                ? title(notifications.getFirst())
                : "Alarms: " + starts + " started, " + (notifications.size() - starts) + " ended";
        // As an encoded word of RFC 2047, a name can neither break the header nor lose its accents.
        String encoded = "=?UTF-8?B?" + Base64.getEncoder().encodeToString(title.getBytes(UTF_8)) + "?=";
        return request.header("Content-Type", "text/plain; charset=utf-8")
                .header("X-Title", encoded)
                .header("X-Priority", starts > 0 ? "high" : "default")
                .header("X-Tags", starts > 0 ? "warning" : "white_check_mark")
                .POST(HttpRequest.BodyPublishers.ofString(text(notifications), UTF_8));
    }

    @Override
    public int most() {
        return Integer.MAX_VALUE;
    }

    private static String title(Notification only) {
        String subject = only.sensor() != null ? only.sensor() : only.gateway();
        return only.rule() + (only.starts() ? "" : " ended") + (subject == null ? "" : ": " + subject);
    }

    private static String text(List<Notification> notifications) {
        StringJoiner text = new StringJoiner("\n");
        int bytes = 0;
        int left = notifications.size();
        for (Notification notification : inOrderOfWorth(notifications)) {
            bytes += notification.summary().getBytes(UTF_8).length + 1;
            if (bytes > TEXT_BYTES) {
                return text.add("and " + left + " more").toString();
            }
            text.add(notification.summary());
            left--;
        }
        return text.toString();
    }

    /** The first of each rule goes ahead, so that a thousand of one cannot hide the only one of another. */
    private static List<Notification> inOrderOfWorth(List<Notification> notifications) {
        Set<String> rules = new HashSet<>();
        List<Notification> firsts = new ArrayList<>();
        List<Notification> others = new ArrayList<>();
        notifications.forEach(each -> (rules.add(each.rule()) ? firsts : others).add(each));
        firsts.addAll(others);
        return firsts;
    }
}

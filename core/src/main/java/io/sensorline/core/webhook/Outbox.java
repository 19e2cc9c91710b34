package io.sensorline.core.webhook;

import java.util.List;

/** What a service has to tell the webhook. The service stores it. The courier's thread makes these calls. */
public interface Outbox {
    /** What has not been delivered, oldest first. */
    List<Notification> due();

    /** The webhook has taken these, which were the first of those due. */
    void delivered(List<Notification> sent);

    /** The starts of the alarms that hold now. */
    List<Notification> active();
}

package io.sensorline.fleet.cluster;

import io.sensorline.core.topics.Group;
import java.util.Locale;

/**
 * How one consumer of the pipeline is doing.
 *
 * @param running whether its group has a member
 * @param perSecond offsets passed, over the last minute
 * @param lagSeconds for how long its oldest unread record has been seen waiting, less any time that it is meant to
 * @param stalledSeconds for how long it has had records to read, and read none
 */
public record Stage(String stage, boolean running, double perSecond, long lag, long lagSeconds, long stalledSeconds) {
    public static String nameOf(Group group) {
        return group.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

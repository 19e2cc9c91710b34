package io.sensorline.core.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.sensorline.core.lines.Cause;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Marks readings that took their time from a gateway's clock while nothing vouched for it.
 *
 * <p>The only changes: held to recovered, and held to lost. An urgent piece that is held also leaves a provisional copy.
 *
 * @param boot the id of the machine's boot, which all times that are wrong by the same amount share
 * @param uptimeMillis when a held piece arrived, on the boot's monotonic clock
 */
public record Timing(State state, String boot, @Nullable Long uptimeMillis) {
    /** What has become of the readings. */
    public enum State {
        /** They wait in the spool for the true time. */
        HELD,
        /** A copy that cannot wait. It goes to the priority topic, and is not stored. */
        PROVISIONAL,
        /** They have their true time. They are stored, and the priority topic has had its copy. */
        RECOVERED,
        /** The machine restarted first. They are rejected. */
        LOST;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Timing {
        requireNonNull(state, "state");
    }

    public Timing become(State next) {
        return new Timing(next, boot, null);
    }

    /** Why a router rejects the batch whole, if it does. */
    public @Nullable Cause objection() {
        return state == State.LOST || state == State.HELD
                ? new Cause(
                        Cause.Field.TIME, "the gateway restarted before its clock was set, so these times may be wrong")
                : null;
    }
}

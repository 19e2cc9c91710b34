package io.sensorline.broker;

import static io.sensorline.broker.Cluster.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Recovery again, with three controllers beside the three brokers. */
@Tag("long")
class RolesApartIT extends RecoveryIT {
    @Override
    int controllersApart() {
        return 3;
    }

    @Test
    void oneLostControllerIsReplacedButThreeDoNotTakeOverTheBrokers() throws Exception {
        BrokerProcess first = cluster.controllers().getFirst();
        first.kill();
        first.wipe();
        write("second", 2);
        first.start();
        cluster.awaitInSync();
        assertHolds(2, "first", "second");

        for (BrokerProcess controller : cluster.controllers()) {
            controller.kill();
            controller.wipe();
        }
        cluster.controllers().forEach(BrokerProcess::start);
        for (BrokerProcess controller : cluster.controllers()) {
            eventually().until(() -> controller.log().endsWith("every broker to start, and to be blank too\n"));
            eventually()
                    .during(Duration.ofSeconds(2))
                    .untilAsserted(
                            () -> assertThat(controller.folder().resolve("log")).isEmptyDirectory());
        }
        eventually().until(() -> cluster.node(1).get("/q/health/ready").statusCode() == 503);
    }
}

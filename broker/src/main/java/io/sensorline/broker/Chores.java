package io.sensorline.broker;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats the launcher's steps, each on a thread of its own, so that one that waits holds up no other. */
final class Chores {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    /** One round of work. It starts from what is true now, so the next round makes up for one that fails. */
    interface Step {
        void run() throws Exception;
    }

    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private volatile boolean stopped;

    void every(Duration pause, String name, Step step) {
        threads.add(Thread.ofPlatform().name(name).daemon().start(() -> repeat(pause, name, step)));
    }

    boolean allAlive() {
        return stopped || threads.stream().allMatch(Thread::isAlive);
    }

    /** Lets no new round begin. An interrupt could close a file that Kafka has open, so there is none. */
    void stop() {
        stopped = true;
    }

    private void repeat(Duration pause, String name, Step step) {
        boolean failing = false;
        while (!stopped) {
            try {
                Thread.sleep(pause);
                if (!stopped) {
                    step.run();
                }
                failing = false;
            } catch (InterruptedException e) {
                return;
            } catch (Exception e) {
                if (!failing && !stopped) {
                    LOG.warn("{} failed, and will keep trying: {}", name, e.toString());
                }
                failing = true;
            }
        }
    }
}

package io.sensorline.cli.bench.suite;

import java.io.IOException;

/** The parts of the benchmark, in an order that lets neighbours share their processes. */
public enum Suite {
    THROUGHPUT,
    URGENT,
    DELAY,
    CONSUMERS,
    INPUTS,
    START,
    SCALE,
    HISTORY,
    CARD,
    MEMORY;

    public void run(Setup setup) throws IOException, InterruptedException {
        switch (this) {
            case THROUGHPUT -> new Throughput(setup).run();
            case URGENT -> new UrgentDelay(setup).run();
            case DELAY -> DelayByRate.run(setup);
            case CONSUMERS -> Consumers.run(setup);
            case INPUTS -> new Entrances(setup).run();
            case START -> Starts.run(setup);
            case SCALE -> Scaling.run(setup);
            case HISTORY -> new Queries(setup).run();
            case CARD -> CardWrites.run(setup);
            case MEMORY -> Endurance.run(setup);
        }
    }
}

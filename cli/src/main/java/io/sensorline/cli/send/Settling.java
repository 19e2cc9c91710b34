package io.sensorline.cli.send;

import io.sensorline.cli.console.Problem;
import io.sensorline.core.formats.Options;
import io.sensorline.core.formats.Survey;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Settles how a file is to be read, and above all the order of its dates, from the whole of it. */
final class Settling {
    /** Work that reads the whole file too, and changes nothing. */
    interface Planning {
        Plan with(Options settled) throws IOException;
    }

    private static final int GLANCE_BYTES = 64 * 1024;

    private Settling() {}

    static Options options(Input input, Options given) throws IOException {
        try {
            return survey(input, input.size(), given);
        } catch (Survey.Unreadable e) {
            throw new Problem(input + ": " + Causes.withFlags(String.valueOf(e.getMessage())) + ". Nothing was sent");
        }
    }

    /** Plans on another core meanwhile, with what the file's start suggests, and again if the rest says otherwise. */
    static Plan meanwhile(Input input, Options given, Planning planning) throws IOException {
        Options guess;
        try {
            guess = survey(input, Math.min(input.size(), GLANCE_BYTES), given);
        } catch (Survey.Unreadable restMayTell) {
            return planning.with(options(input, given));
        }
        FutureTask<Plan> ahead = new FutureTask<>(() -> planning.with(guess));
        new Thread(ahead, "planning").start();
        Options settled;
        try {
            settled = options(input, given);
            if (settled.equals(guess)) {
                return resultOf(ahead);
            }
        } finally {
            ahead.cancel(true);
        }
        return planning.with(settled);
    }

    private static Options survey(Input input, long bytes, Options given) throws IOException, Survey.Unreadable {
        return Survey.settle(() -> input.open("checking", 0, bytes), given);
    }

    private static Plan resultOf(FutureTask<Plan> ahead) throws IOException {
        try {
            return ahead.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Problem problem) {
                throw problem;
            }
            throw new IOException(e.getCause());
        }
    }
}

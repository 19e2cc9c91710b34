package io.sensorline.cli.bench.load;

import io.sensorline.cli.console.Problem;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Runs a task on several threads at once. */
public final class Together {
    /** One thread's part, by its index. */
    public interface Task {
        void run(int index) throws IOException;
    }

    private Together() {}

    /** Returns once all have ended, and throws if one failed. */
    public static void run(int threads, Task task) throws IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Callable<Integer>> parts = IntStream.range(0, threads)
                    .<Callable<Integer>>mapToObj(index -> () -> {
                        task.run(index);
                        return index;
                    })
                    .toList();
            for (Future<Integer> part : pool.invokeAll(parts)) {
                part.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Problem problem ? problem : new Problem(String.valueOf(e.getCause()));
        } finally {
            pool.shutdownNow();
        }
    }
}

package phone;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** The main thread, and the checks that are made from beside it. */
final class Phone {
    /** Only a failure takes this long. */
    private static final long PATIENCE_SECONDS = 180;
    private static final long POLL_MILLIS = 100;

    static final ScheduledExecutorService MAIN = Executors.newSingleThreadScheduledExecutor();

    interface Job {
        void run() throws Exception;
    }

    private Phone() {}

    static <T> T ask(Callable<T> question) {
        try {
            return MAIN.submit(question).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException error) {
            error.getCause().printStackTrace();
            throw fail("the app crashed");
        } catch (InterruptedException | TimeoutException error) {
            throw fail("the app does not respond");
        }
    }

    static void run(Job job) {
        ask(() -> {
            job.run();
            return null;
        });
    }

    /** An exception on the main thread ends an app. */
    static Runnable fatal(Runnable job) {
        return () -> {
            try {
                job.run();
            } catch (RuntimeException | Error error) {
                error.printStackTrace();
                throw fail("the app crashed");
            }
        };
    }

    static void check(String claim, boolean holds) {
        if (!holds) throw fail(claim);
        System.out.println("ok: " + claim);
    }

    static void await(String claim, BooleanSupplier holds) {
        until(claim, holds);
        check(claim, true);
    }

    static void until(String claim, BooleanSupplier holds) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!holds.getAsBoolean()) {
            if (System.nanoTime() > deadline) throw fail(claim + "\n" + Player.describe());
            sleep(POLL_MILLIS);
        }
    }

    static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException error) {
            throw fail("a sleep was cut short");
        }
    }

    static Error fail(String claim) {
        System.err.println("FAILED: " + claim);
        Runtime.getRuntime().halt(1);
        return new AssertionError(claim);
    }
}

package ail.driver;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Gives the stages, which recurse over trees, far more stack than a thread normally has. */
public final class DeepStack {
  /** Address space only: a page costs memory once it is touched. */
  private static final long STACK_BYTES = 1L << 30;

  private DeepStack() {}

  /** As {@link #call}, for work that reads no files. */
  public static <T> T get(Supplier<T> work) {
    return get(work, STACK_BYTES);
  }

  public static <T> T get(Supplier<T> work, long stackBytes) {
    try {
      return call(work::get, stackBytes);
    } catch (IOException interrupted) {
      throw new UncheckedIOException(interrupted);
    }
  }

  /** A thread on which the stages can be called directly. */
  public static Thread unstarted(Runnable work) {
    return unstarted(work, STACK_BYTES);
  }

  private static Thread unstarted(Runnable work, long stackBytes) {
    return Thread.ofPlatform().name("ail-compiler").daemon().stackSize(stackBytes).unstarted(work);
  }

  /** Runs the work on a thread of its own, and returns or throws what the work does. */
  public static <T> T call(Callable<T> work) throws IOException {
    return call(work, STACK_BYTES);
  }

  private static <T> T call(Callable<T> work, long stackBytes) throws IOException {
    FutureTask<T> task = new FutureTask<>(work);
    unstarted(task, stackBytes).start();
    try {
      return task.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the compilation was interrupted");
    } catch (ExecutionException failed) {
      switch (failed.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IllegalStateException(failed.getCause());
      }
    }
  }
}

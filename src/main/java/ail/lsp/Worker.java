package ail.lsp;

import ail.driver.DeepStack;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * Does the server's work in the order that it was asked for, on one thread with a deep stack. It
 * checks programs only when nothing is waiting, so a burst of edits makes one check.
 */
final class Worker {
  private static final long QUIET_MILLISECONDS = 1_000;

  /** What is done between tasks. */
  interface Chores {
    /** It is overtaken when an edit is waiting, and busy when any task is. */
    void whenIdle(BooleanSupplier isOvertaken, BooleanSupplier isBusy);

    /** Each time that nothing has been asked for a while. */
    void whenQuiet();

    void failed(Throwable failure);
  }

  private final Chores chores;
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final AtomicInteger waitingEdits = new AtomicInteger();
  private final Thread thread;
  private boolean isFinished;

  Worker(Chores chores) {
    this.chores = chores;
    this.thread = DeepStack.unstarted(this::work);
  }

  void start() {
    thread.start();
  }

  void add(Runnable task) {
    tasks.add(task);
  }

  /** Adds a task that puts any check that is under way out of date. */
  void addEdit(Runnable edit) {
    waitingEdits.incrementAndGet();
    add(
        () -> {
          waitingEdits.decrementAndGet();
          edit.run();
        });
  }

  /** Waits for the tasks so far, though not for ever. */
  void finish(Duration patience) {
    add(() -> isFinished = true);
    try {
      thread.join(patience.toMillis());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void work() {
    try {
      while (!isFinished) {
        Runnable task = tasks.poll(QUIET_MILLISECONDS, TimeUnit.MILLISECONDS);
        attempt(task == null ? chores::whenQuiet : task);
        if (tasks.isEmpty()) {
          attempt(() -> chores.whenIdle(() -> waitingEdits.get() > 0, () -> !tasks.isEmpty()));
        }
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void attempt(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | Error failure) {
      chores.failed(failure);
    }
  }
}

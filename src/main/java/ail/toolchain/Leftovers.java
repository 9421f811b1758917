package ail.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The temporary files and child processes that must not outlive us, even after Ctrl-C. */
final class Leftovers {
  private static final long GRACE_MILLIS = 500;

  /**
   * The shutdown hook takes this and keeps it. Other threads then stop where they are: they make
   * nothing new, and do not report the children that the hook ended as failures.
   */
  private static final Lock LOCK = new ReentrantLock();

  private static final Set<Path> PATHS = new HashSet<>();
  private static final Set<Process> PROCESSES = new HashSet<>();

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(Leftovers::removeAll));
    } catch (IllegalStateException alreadyStopping) {
      // Nothing would remove what is made from now on, so wait for the end.
      new Semaphore(0).acquireUninterruptibly();
    }
  }

  /** Makes a file, a folder or a process. */
  interface Maker<T> {
    T make() throws IOException;
  }

  private Leftovers() {}

  static Path create(Maker<Path> maker) throws IOException {
    return track(maker, PATHS);
  }

  static Process start(ProcessBuilder builder) throws IOException {
    return track(builder::start, PROCESSES);
  }

  static void remove(Path path) {
    FileUtils.deleteQuietly(path.toFile());
    forget(path, PATHS);
  }

  static void remove(Process process) {
    end(process);
    forget(process, PROCESSES);
  }

  private static <T> T track(Maker<T> maker, Set<T> tracked) throws IOException {
    LOCK.lock();
    try {
      T made = maker.make();
      tracked.add(made);
      return made;
    } finally {
      LOCK.unlock();
    }
  }

  private static <T> void forget(T gone, Set<T> tracked) {
    LOCK.lock();
    try {
      tracked.remove(gone);
    } finally {
      LOCK.unlock();
    }
  }

  private static void removeAll() {
    LOCK.lock();
    for (Process process : PROCESSES) {
      end(process);
    }
    for (Path path : PATHS) {
      FileUtils.deleteQuietly(path.toFile());
    }
  }

  private static void end(Process process) {
    if (!process.isAlive()) {
      return;
    }
    // The parent goes first, or it might answer the end of one child by starting another.
    List<ProcessHandle> family =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    family.forEach(ProcessHandle::destroy);
    try {
      process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    family.stream()
        .flatMap(member -> Stream.concat(Stream.of(member), member.descendants()))
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }
}

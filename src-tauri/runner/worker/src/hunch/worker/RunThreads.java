package hunch.worker;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The threads of one run. */
final class RunThreads extends ThreadGroup {
  static final int LIMIT = 64;
  private static final long PATIENCE_WITH_WAITING_MS = 250;
  private static final long PATIENCE_WITH_RUNNING_MS = 1000;

  /** Threads that belong to the test and not to its program, so System.exit leaves them alone. */
  private volatile List<Thread> bystanders = List.of();

  private volatile Throwable unseenCrash;

  RunThreads() {
    super("main");
  }

  List<Thread> alive() {
    Thread[] threads = new Thread[activeCount() + 8];
    return Arrays.asList(threads).subList(0, enumerate(threads));
  }

  void checkRoomForOneMore(Run run, Object[] started) {
    if (started.length > 0 && started[0] instanceof Thread && activeCount() > LIMIT) {
      run.end(tooMany(run, new Throwable().getStackTrace()));
      throw Ended.SIGNAL;
    }
  }

  static Stop tooMany(Run run, StackTraceElement[] stack) {
    return Stop.atLoop(Stop.Reason.THREADS, LIMIT + " threads", run.loader.program, stack);
  }

  void programStartsOnThisThread() {
    bystanders = List.of();
    bystanders = otherProgramThreads();
  }

  void interruptProgram() {
    otherProgramThreads().forEach(Thread::interrupt);
  }

  void awaitProgram() {
    interruptUntilGone(this::otherProgramThreads);
  }

  /** Gives the other threads a moment, unless they only wait to be given work. */
  void letOthersFinish() {
    long start = System.nanoTime();
    while (unseenCrash == null
        && millisSince(start) < PATIENCE_WITH_WAITING_MS
        && alive().stream()
            .anyMatch(
                thread ->
                    thread != Thread.currentThread()
                        && thread.getState() != Thread.State.WAITING)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }

  /** The first exception that ended a thread while no handler was listening, or null. */
  Throwable unseenCrash() {
    return unseenCrash;
  }

  /** Ends the threads of a run that is over, and says whether they have all gone. */
  boolean endAll() {
    return interruptUntilGone(this::alive) && commonPoolSettles();
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    try {
      Run.current().caught(thrown);
      if (unseenCrash == null && Thread.getDefaultUncaughtExceptionHandler() == null) {
        unseenCrash = thrown;
      }
      super.uncaughtException(thread, thrown);
    } catch (Ended ended) {
      // A thread that the worker ended has nothing to report.
    }
  }

  private List<Thread> otherProgramThreads() {
    return alive().stream()
        .filter(thread -> thread != Thread.currentThread() && !bystanders.contains(thread))
        .toList();
  }

  private static boolean interruptUntilGone(Supplier<List<Thread>> threads) {
    long start = System.nanoTime();
    for (List<Thread> left = threads.get(); !left.isEmpty(); left = threads.get()) {
      boolean running = left.stream().anyMatch(RunThreads::isRunning);
      if (millisSince(start) > (running ? PATIENCE_WITH_RUNNING_MS : PATIENCE_WITH_WAITING_MS)) {
        return false;
      }
      try {
        left.forEach(Thread::interrupt);
        left.getFirst().join(5);
      } catch (InterruptedException | Ended interrupted) {
        // The student's own override of interrupt is ended like any other code. Time still runs
        // out.
      }
    }
    return true;
  }

  /** Parallel streams run on threads that belong to the whole JVM. */
  private static boolean commonPoolSettles() {
    long start = System.nanoTime();
    while (!ForkJoinPool.commonPool().isQuiescent()) {
      if (millisSince(start) > PATIENCE_WITH_WAITING_MS) {
        return false;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
    return true;
  }

  static boolean isRunning(Thread thread) {
    return thread.getState() == Thread.State.RUNNABLE;
  }

  private static long millisSince(long start) {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }
}

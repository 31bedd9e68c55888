package hunch.worker;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs student code on a thread of its own, holds it to its limits, and cleans up after it. */
final class Supervisor {
  static final long TICK_MS = 10;
  private static final long WATCH_OWN_MS = 40;
  private static final long WATCH_WALL_MS = 400;

  /** Twice Java's usual, because rewritten methods have larger frames. */
  private static final long STACK_BYTES = 2 << 20;

  private static volatile boolean spent;

  interface Task {
    void run() throws Throwable;
  }

  /** {@code ownMs} is measured by {@link OwnTime}. {@code wallMs} is the backstop. */
  record Limits(long ownMs, long wallMs, boolean countsWaiting) {
    static Limits forTest(long timeoutMs) {
      return new Limits(timeoutMs, 4 * timeoutMs + 2000, true);
    }

    /** Someone is watching and can cancel, so the program may sleep for as long as it likes. */
    static Limits forConsole(long timeoutMs) {
      return new Limits(timeoutMs, Long.MAX_VALUE, false);
    }
  }

  private final Run run;
  private final Limits limits;
  private final OwnTime time;
  private volatile Throwable escaped;
  private OwnTime watched;
  private int laps;

  Supervisor(Run run, Limits limits) {
    this.run = run;
    this.limits = limits;
    this.time = new OwnTime(limits.countsWaiting());
  }

  /** Whether something is left over that only ending this process can clear away. */
  static boolean isSpent() {
    return spent;
  }

  static void markSpent() {
    spent = true;
  }

  /** Returns what the task threw, unless that was the worker ending it. */
  static Throwable execute(Run run, Limits limits, Task task) {
    return execute(run, limits, task, () -> {});
  }

  /** {@code onTick} runs on the calling thread, about every 10 ms. */
  static Throwable execute(Run run, Limits limits, Task task, Runnable onTick) {
    if (Thread.currentThread().getThreadGroup() instanceof RunThreads) {
      return performUnderCurrentRun(task);
    }
    Supervisor supervisor = new Supervisor(run, limits);
    Heap.prepareForRun();
    Run.makeCurrent(run);
    Streams.install();
    try {
      supervisor.supervise(task, onTick);
    } finally {
      run.end(null);
      if (!run.threads.endAll()) {
        markSpent();
      }
      Run.makeCurrent(null);
      JvmState.restore();
    }
    return supervisor.escaped;
  }

  static Thread mainThread(RunThreads threads, StudentLoader loader, Runnable body) {
    Thread thread = new Thread(threads, body, "main", STACK_BYTES);
    thread.setContextClassLoader(loader);
    return thread;
  }

  /** Ends the run if it has reached a limit. Call it about every {@link #TICK_MS}. */
  void check(Thread main) {
    try {
      enforceLimits(main);
    } catch (OutOfMemoryError full) {
      ranOutOfMemory(main);
    }
  }

  /** Between the tests of a {@link SharedRun}, the thread is supervised already. */
  private static Throwable performUnderCurrentRun(Task task) {
    try {
      task.run();
      return null;
    } catch (Throwable thrown) {
      return thrown == Ended.SIGNAL ? null : thrown;
    }
  }

  private void supervise(Task task, Runnable onTick) {
    Thread thread = mainThread(run.threads, run.loader, () -> perform(task));
    thread.start();
    while (!run.isOver()) {
      try {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MS));
        onTick.run();
        if (!run.isOver()) {
          enforceLimits(thread);
        }
      } catch (OutOfMemoryError full) {
        ranOutOfMemory(thread);
      }
    }
  }

  private void perform(Task task) {
    try {
      task.run();
    } catch (Throwable thrown) {
      try {
        run.caught(thrown);
        escaped = thrown;
      } catch (Ended ended) {
        // The run already knows why it is over.
      }
    } finally {
      run.end(null);
    }
  }

  private void enforceLimits(Thread main) {
    List<Thread> threads = run.threads.alive();
    if (run.isWatching()) {
      watched = Objects.requireNonNullElseGet(watched, () -> new OwnTime(true));
      watched.tick(threads);
      if (watched.ownMs() >= WATCH_OWN_MS || watched.wallMs() >= WATCH_WALL_MS) {
        run.end(null);
      }
      return;
    }
    time.tick(threads);
    if (laps != run.laps()) {
      laps = run.laps();
      time.restart();
    }
    if (threads.size() > RunThreads.LIMIT + 1) {
      run.end(RunThreads.tooMany(run, main.getStackTrace()));
    } else if (Heap.isNearlyFull()) {
      ranOutOfMemory(main);
    } else if (time.ownMs() >= limits.ownMs() || time.wallMs() >= limits.wallMs()) {
      run.endAfterWatching(timeStop(threads));
    }
  }

  private void ranOutOfMemory(Thread main) {
    Heap.releaseReserve();
    run.end(Stop.atLoop(Stop.Reason.MEMORY, Heap.LIMIT, run.loader.program, main.getStackTrace()));
  }

  /** A running loop shows itself to the {@link LoopWatch}. A sleeping one has to be looked up. */
  private Stop timeStop(List<Thread> threads) {
    Program program = run.loader.program;
    boolean onlyWaited = !limits.countsWaiting() && time.ownMs() < limits.ownMs();
    String detail = (onlyWaited ? limits.wallMs() : limits.ownMs()) + " ms";
    Stop stop = Stop.at(Stop.Reason.TIME, detail, program, new StackTraceElement[0]);
    for (Thread thread : threads) {
      if (stop.line() == null) {
        stop =
            RunThreads.isRunning(thread)
                ? Stop.at(Stop.Reason.TIME, detail, program, thread.getStackTrace())
                : Stop.atLoop(Stop.Reason.TIME, detail, program, thread.getStackTrace());
      }
    }
    return stop;
  }
}

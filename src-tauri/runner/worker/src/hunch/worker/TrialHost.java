package hunch.worker;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Contains the thousands of short runs of a search. The {@link Supervisor} would start a thread for
 * each. Here they share the search's own thread, and a budget of steps ends most endless ones.
 */
public final class TrialHost implements AutoCloseable {
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
  private static final long STACK_BYTES = 2 << 20;
  private static final long MOST_MS = 1000;
  private static final long STUCK_MS = 3000;

  /** What a trial that runs out of time is charged, so that a search gives up after a few. */
  private static final long STEPS_FOR_A_TIMEOUT = 2_000_000;

  private static final Set<Stop.Reason> LIMITS_OF_A_LOOP =
      Set.of(Stop.Reason.TIME, Stop.Reason.OUTPUT, Stop.Reason.MEMORY);

  public interface Task {
    void run() throws Throwable;
  }

  /**
   * {@code stopped} covers every limit and everything that the guard refuses. With {@code ranOn},
   * it was still going at a limit, and with {@code endless} that was in a loop with no end in
   * sight.
   */
  public record Ending(
      Throwable thrown,
      boolean stopped,
      boolean ranOn,
      boolean endless,
      boolean exited,
      boolean inputRanOut,
      boolean varied,
      long steps) {}

  /** Unwinds a search whose worker can no longer be trusted. */
  private static final class Abandoned extends Error {
    private static final long serialVersionUID = 1;
  }

  private final Program program;
  private final RunThreads threads = new RunThreads();
  private volatile Run trial;
  private volatile Run timedOut;
  private volatile boolean abandoned;
  private volatile Throwable failure;

  public TrialHost(Code code) {
    program = new Program(code, Map.of());
  }

  public static boolean isSpent() {
    return Supervisor.isSpent();
  }

  public Map<String, byte[]> targetClasses() {
    return program.targetClasses();
  }

  /** A fresh, guarded copy of the code, with each of the student's classes altered first. */
  public ClassLoader load(BiFunction<String, byte[], byte[]> alter) {
    return new StudentLoader(program.altered(alter));
  }

  /** Runs a search, which may call {@link #run}. False if it had to be left unfinished. */
  public boolean watch(Runnable search, Runnable onTick) {
    Thread thread = new Thread(threads, () -> perform(search), "main", STACK_BYTES);
    thread.start();
    Run watched = null;
    OwnTime time = null;
    while (thread.isAlive() && !abandoned) {
      LockSupport.parkNanos(TICK_NANOS);
      try {
        onTick.run();
        Run now = trial;
        if (now != watched) {
          watched = now;
          time = new OwnTime(true);
          time.tick(threads.alive());
          time.restart();
        } else if (now != null) {
          time.tick(threads.alive());
          enforce(now, time.ownMs(), thread);
        }
      } catch (OutOfMemoryError full) {
        // The trial that filled the heap is about to be told the same.
      }
    }
    onTick.run();
    JvmState.restore();
    if (failure != null) {
      throw new IllegalStateException("the search failed: " + failure, failure);
    }
    return !abandoned;
  }

  /** One trial. {@code typedLines} gives null at the end of the input. */
  public Ending run(
      ClassLoader copy, Supplier<String> typedLines, Tracing tracing, long steps, Task task) {
    Run run = new Run((StudentLoader) copy, typedLines, threads);
    run.tracing = tracing;
    run.rounds = new Rounds(program);
    run.allowSteps(steps);
    Heap.prepareForRun();
    Run.makeCurrent(run);
    Streams.install();
    Thread.currentThread().setContextClassLoader(copy);
    trial = run;
    Throwable thrown = null;
    try {
      task.run();
    } catch (OutOfMemoryError full) {
      run.ranOutOfMemory(full);
    } catch (Throwable escaped) {
      thrown = escaped == Ended.SIGNAL ? null : escaped;
    }
    boolean wasEnded = run.isOver();
    boolean stopped = wasEnded || run.isWatching();
    // Work left to other threads is a race, so its result may not repeat.
    boolean raced = threads.activeCount() > 1;
    finish(run, raced);
    Stop stop = run.stop();
    boolean ranOn =
        wasEnded && (timedOut == run || stop != null && LIMITS_OF_A_LOOP.contains(stop.reason()));
    return new Ending(
        thrown,
        stopped,
        ranOn,
        ranOn && run.rounds.looksEndless(),
        run.isExiting(),
        run.terminal.inputRanOut(),
        run.varied || raced,
        timedOut == run ? STEPS_FOR_A_TIMEOUT : run.steps());
  }

  /** During a trial: counts its steps afresh. */
  public void allowSteps(long steps) {
    trial.allowSteps(steps);
  }

  /** During a trial: what was printed and typed since the last call. */
  public List<Piece> transcript() {
    return trial.terminal.transcript.drain();
  }

  @Override
  public void close() {
    program.close();
    Heap.shrink();
  }

  private void perform(Runnable search) {
    try {
      search.run();
    } catch (Abandoned | OutOfMemoryError left) {
      abandon();
    } catch (RuntimeException | Error broken) {
      failure = broken;
    }
  }

  private void enforce(Run run, long ownMs, Thread thread) {
    if (ownMs >= STUCK_MS) {
      abandon();
    } else if (ownMs >= MOST_MS || Heap.isNearlyFull()) {
      synchronized (this) {
        if (trial == run) {
          timedOut = run;
          run.end(null);
          thread.interrupt();
        }
      }
    }
  }

  private void finish(Run run, boolean hasOtherThreads) {
    run.end(null);
    synchronized (this) {
      trial = null;
      Thread.interrupted();
    }
    if (hasOtherThreads) {
      threads.awaitProgram();
    }
    if (abandoned || threads.activeCount() > 1 || Supervisor.isSpent()) {
      throw new Abandoned();
    }
    Run.makeCurrent(null);
    JvmState.restore();
  }

  private void abandon() {
    Supervisor.markSpent();
    abandoned = true;
  }
}

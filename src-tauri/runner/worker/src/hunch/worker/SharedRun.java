package hunch.worker;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a project's own tests as plain JUnit does: on one thread, with one copy of the classes, the
 * files and the JVM's settings. Each test still has a {@link Run} of its own, so that it can be
 * stopped alone. That turn begins where the last one ended, and so holds the test's set-up too.
 */
final class SharedRun {
  private static final long PATIENCE_WITH_A_STOPPED_TEST_MS = 3000;
  private static final long PATIENCE_WITH_LEFTOVERS_MS = 1000;
  private static final long USUAL_TEST_MS = 100;

  private static volatile SharedRun current;

  /** What has run, and the part of it that passing tests ran. */
  final Probes reached = new Probes();

  final Probes reachedByPassing = new Probes();

  private final Program program;
  private final long timeoutMs;
  private final long allowedSteps;
  private final RunThreads threads = new RunThreads();
  private StudentLoader loader;
  private Thread main;
  private volatile Turn turn;
  private volatile boolean givenUp;
  private long mostSteps;

  private final class Turn {
    final Run run = new Run(loader, () -> null, threads);
    final JUnit.Report report = new JUnit.Report(run);
    final List<Thread> earlierThreads = threads.alive();
    final InputStream in = System.in;
    final PrintStream out = System.out;
    final PrintStream err = System.err;
    final long began = System.nanoTime();
    volatile long lastHeard = began;
    volatile Supervisor clock;
    volatile long askedMs;

    void allow(long askedMs) {
      this.askedMs = askedMs;
      clock = new Supervisor(run, TimeLimits.of(timeoutMs, askedMs));
      lastHeard = System.nanoTime();
    }

    List<Thread> newThreads() {
      List<Thread> born = new ArrayList<>(threads.alive());
      born.removeAll(earlierThreads);
      born.remove(main);
      return born;
    }
  }

  /** {@code allowedSteps} is for each test, as in {@link Run#allowSteps}. */
  SharedRun(Program program, long timeoutMs, long allowedSteps) {
    this.program = program;
    this.timeoutMs = timeoutMs;
    this.allowedSteps = allowedSteps;
    loader = new StudentLoader(program);
  }

  /** Gives the running test the time that it asks for, if it is one of a project's own. */
  static void allowAtLeast(long askedMs) {
    SharedRun shared = current;
    if (shared != null) {
      shared.allow(Math.max(askedMs, shared.turn.askedMs));
    }
  }

  /** Starts the clock again, for something that has asked for so much time, or with 0 for none. */
  void allow(long askedMs) {
    turn.allow(askedMs);
  }

  static boolean isRunning() {
    return current != null;
  }

  /** False if a stopped test never gave way to the next. The worker is then spent. */
  boolean execute(Supervisor.Task task) {
    Heap.prepareForRun();
    program.rewriteTargets();
    Streams.install();
    boolean[] returned = {false};
    main = Supervisor.mainThread(threads, loader, () -> returned[0] = perform(task));
    beginTurn();
    current = this;
    try {
      main.start();
      supervise();
      return !main.isAlive() && returned[0];
    } finally {
      giveUp();
      if (!threads.endAll() || !returned[0]) {
        Supervisor.markSpent();
      }
      current = null;
      Run.makeCurrent(null);
      JvmState.restore();
    }
  }

  /** Ends the running test, and each later one as it starts. */
  synchronized void giveUp() {
    givenUp = true;
    turn.run.end(null);
  }

  boolean isGivenUp() {
    return givenUp;
  }

  /** The most steps that one test took. */
  long mostSteps() {
    return mostSteps;
  }

  Program program() {
    return program;
  }

  /** What JUnit has said in this turn. */
  JUnit.Report report() {
    return turn.report;
  }

  boolean isCutShort() {
    Run run = turn.run;
    return run.isOver() || run.isExiting() || run.isWatching();
  }

  /** Runs what follows on these classes. */
  void use(StudentLoader classes) {
    if (classes != loader) {
      reached.add(loader.probes);
      loader = classes;
      main.setContextClassLoader(classes);
      beginTurn();
    }
  }

  StudentLoader loader() {
    return loader;
  }

  /** How the turn went. Called on the tests' thread, this also begins the next. */
  Outcome endTurn(TestId test, long elapsedMs, boolean withTouches) {
    Turn ended = turn;
    TestRun ran = new TestRun(test, ended.run, ended.report, elapsedMs);
    List<String> touched = withTouches ? Touches.raised() : List.of();
    mostSteps = Math.max(mostSteps, ended.run.steps());
    reached.add(loader.probes);
    if (ran.status() == Result.Status.PASSED) {
      reachedByPassing.add(loader.probes);
    }
    loader.probes.clear();
    if (Thread.currentThread() != main) {
      return ran.outcome(touched);
    }
    if (isCutShort() || ended.report.timedOut) {
      clearUpAfter(ended);
    }
    beginTurn();
    Outcome outcome = ran.outcome(touched);
    if (isCutShort()) {
      // Describing an exception runs its own code, whose faults are not the next test's.
      beginTurn();
    }
    if (ran.stop() != null && ran.stop().reason() == Stop.Reason.MEMORY) {
      // The classes may hold on to what filled the memory.
      Supervisor.markSpent();
      giveUp();
    }
    return outcome;
  }

  private boolean perform(Supervisor.Task task) {
    try {
      task.run();
      return true;
    } catch (OutOfMemoryError full) {
      // JUnit lets only this error end its whole run.
      turn.run.ranOutOfMemory(full);
    } catch (Throwable thrown) {
      turn.report.fail(thrown);
    }
    return false;
  }

  private synchronized void beginTurn() {
    if (givenUp) {
      return;
    }
    if (turn != null && turn.run.isOver()) {
      Thread.interrupted();
    }
    Turn next = new Turn();
    next.run.terminal.discardOutput();
    next.run.allowSteps(allowedSteps);
    next.allow(0);
    Touches.clear();
    Run.makeCurrent(next.run);
    turn = next;
  }

  /**
   * No finally block or {@code @AfterEach} runs in a stopped test, and JUnit leaves loops running.
   */
  private void clearUpAfter(Turn ended) {
    ended.run.end(null);
    long start = System.nanoTime();
    List<Thread> left = ended.newThreads();
    while (!left.isEmpty() && millisSince(start) < PATIENCE_WITH_LEFTOVERS_MS) {
      interrupt(left);
      Thread.interrupted();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
      left = ended.newThreads().stream().filter(RunThreads::isRunning).toList();
    }
    if (!ended.report.timedOut) {
      System.setIn(ended.in);
      System.setOut(ended.out);
      System.setErr(ended.err);
    }
  }

  private void supervise() {
    Turn waitedFor = null;
    long overSince = 0;
    while (isAliveAfterATick()) {
      Turn now = turn;
      if (!now.run.isOver()) {
        enforceLimits(now);
        continue;
      }
      if (waitedFor != now) {
        waitedFor = now;
        overSince = System.nanoTime();
      }
      if (millisSince(Math.max(overSince, now.lastHeard)) > PATIENCE_WITH_A_STOPPED_TEST_MS
          || millisSince(overSince) > TimeLimits.MOST_MS) {
        return;
      }
      synchronized (this) {
        if (now == turn) {
          main.interrupt();
        }
      }
    }
  }

  private void enforceLimits(Turn now) {
    if (millisSince(now.began) > TimeLimits.MOST_MS) {
      now.run.end(Stop.at(Stop.Reason.TIME, TimeLimits.MOST_MS + " ms", program, stack()));
    } else if (millisSince(now.lastHeard) > USUAL_TEST_MS
        && !now.run.isWatching()
        && TimeLimits.isTimedByJUnit4(stack())) {
      now.allow(TimeLimits.MOST_MS);
    }
    now.clock.check(main);
  }

  private StackTraceElement[] stack() {
    return main.getStackTrace();
  }

  private boolean isAliveAfterATick() {
    try {
      main.join(Supervisor.TICK_MS);
    } catch (InterruptedException stray) {
      // Nothing but the end of the process is meant to end the wait.
    }
    return main.isAlive();
  }

  private static void interrupt(List<Thread> threads) {
    try {
      threads.forEach(Thread::interrupt);
    } catch (Ended ended) {
      // The student's own override of interrupt is ended like any other code.
    }
  }

  private static long millisSince(long start) {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }
}

package hunch.worker;

import hunch.worker.record.Recorder;
import java.util.NoSuchElementException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** One contained execution of student code: what it has done, and whether it may go on. */
final class Run {
  private static final int MOST_ASKS_AFTER_THE_END = 50;
  private static final int MOST_CAUSES = 20;
  private static final long UNCOUNTED = Long.MAX_VALUE;

  /** Not volatile, since every line reads it. It is set before the run's threads start. */
  private static Run current;

  final StudentLoader loader;
  final RunThreads threads;
  final Terminal terminal;
  final Tries tries = new Tries(this);
  final Remarks remarks;

  volatile Observed actual;
  volatile boolean varied;

  /** Hears from code that the search has rewritten. */
  Tracing tracing;

  /** Null outside a search. */
  Rounds rounds;

  /** Null unless the run is being recorded. */
  Recorder recorder;

  private final Thread supervisor = Thread.currentThread();
  private volatile Throwable thrown;
  private volatile Stop stop;
  private volatile LoopWatch watch;
  private volatile Throwable outOfMemory;
  private volatile Integer exitStatus;
  private volatile boolean exiting;
  private volatile boolean keptAsking;
  private volatile boolean over;
  private volatile int laps;
  private int asksAfterTheEnd;
  private long steps;
  private long mostSteps = UNCOUNTED;

  /** With no typed input. Make it on the thread that will supervise it. */
  Run(StudentLoader loader) {
    this(loader, () -> null);
  }

  Run(StudentLoader loader, Supplier<String> typedLines) {
    this(loader, typedLines, new RunThreads());
  }

  Run(StudentLoader loader, Supplier<String> typedLines, RunThreads threads) {
    this.loader = loader;
    this.threads = threads;
    this.terminal = new Terminal(this, typedLines);
    this.remarks = new Remarks(loader.program);
  }

  /** Code that has outlived its run is ended instead. */
  static Run current() {
    Run run = current;
    if (run == null) {
      throw Ended.SIGNAL;
    }
    return run;
  }

  static void makeCurrent(Run run) {
    current = run;
    Hooks.alert = run == null || run.mostSteps != UNCOUNTED;
  }

  // ---- Called by the code that runs ----

  void checkpoint() {
    if (++steps > mostSteps && !over) {
      end(new Stop(Stop.Reason.TIME, mostSteps + " steps", null, null, false));
    }
    if (over || exiting) {
      throw Ended.SIGNAL;
    }
  }

  void loop(int headLine) {
    checkpoint();
    if (watch != null) {
      watch.wentRound(headLine);
    }
    if (rounds != null) {
      rounds.wentRound(headLine);
    }
  }

  void caught(Throwable caught) {
    Throwable cause = caught;
    for (int i = 0; cause != null && i < MOST_CAUSES; i++) {
      if (cause instanceof OutOfMemoryError error && isMemoryStop(error)) {
        ranOutOfMemory(cause);
      }
      // The student's own getCause is student code, with checkpoints of its own.
      cause = cause.getClass().getClassLoader() instanceof StudentLoader ? null : cause.getCause();
    }
    // A Scanner that has met the end of its input throws without reading again.
    if (caught instanceof NoSuchElementException && terminal.inputRanOut()) {
      askedAfterTheEnd();
    }
    checkpoint();
  }

  /** A library's tests throw this error on purpose, to see that it is passed on. */
  private boolean isMemoryStop(OutOfMemoryError error) {
    return !loader.program.isBuilt() || Heap.isExhaustion(error);
  }

  /** Remembers an exception if it came out of the student's code. */
  void noteThrown(Throwable candidate) {
    Throwable students = Thrown.fromStudent(candidate, loader.program);
    if (students != null) {
      thrown = students;
    }
  }

  /** The test has let an exception pass, so that is not why it fails later. */
  void forgetThrown() {
    thrown = null;
  }

  /** Ends the run because of something that code may not do. The caller throws the result. */
  Ended refuse(Stop.Reason reason, String detail) {
    end(Stop.at(reason, detail, loader.program, new Throwable().getStackTrace()));
    return Ended.SIGNAL;
  }

  /** The caller throws the result. */
  synchronized Ended exit(int status) {
    if (!over && !exiting) {
      exitStatus = status;
      exiting = true;
      Hooks.alert = true;
      threads.interruptProgram();
      wakeSupervisor();
    }
    return Ended.SIGNAL;
  }

  /** Lets the test go on once a program that called System.exit is gone. False if none did. */
  boolean resumeAfterExit() {
    synchronized (this) {
      if (!exiting || over || stop != null) {
        return false;
      }
      Thread.interrupted();
    }
    threads.awaitProgram();
    synchronized (this) {
      exiting = false;
      Hooks.alert = over || stop != null || mostSteps != UNCOUNTED;
    }
    return true;
  }

  synchronized void askedAfterTheEnd() {
    if (++asksAfterTheEnd >= MOST_ASKS_AFTER_THE_END && !over && stop == null) {
      keptAsking = true;
      end(null);
    }
  }

  /** Gives what follows a full allowance of time, such as the next case of a parameterized test. */
  synchronized void restartClock() {
    laps++;
  }

  /** Forgets what one of the {@link Tries} did, when the next begins. */
  void startAgain() {
    actual = null;
    thrown = null;
    recorder = recorder == null ? null : recorder.afresh();
    remarks.startAgain();
    terminal.startAgain();
    synchronized (this) {
      asksAfterTheEnd = 0;
      exitStatus = null;
      laps++;
    }
  }

  // ---- Limits ----

  /** Counts checkpoints afresh. The first call must come before the run is made current. */
  void allowSteps(long most) {
    steps = 0;
    mostSteps = most;
  }

  void spendSteps(long more) {
    steps += more;
    checkpoint();
  }

  /** Allocates nothing, since nothing may be left. */
  synchronized void ranOutOfMemory(Throwable error) {
    Heap.releaseReserve();
    if (!over && stop == null) {
      outOfMemory = error;
    }
    end(null);
  }

  /** Decides on a stop, but leaves the supervisor to end the run after a {@link LoopWatch}. */
  synchronized void endAfterWatching(Stop limit) {
    if (!over && stop == null) {
      stop = limit;
      watch = new LoopWatch(loader.program);
      Hooks.alert = true;
      wakeSupervisor();
    }
  }

  /** The first reason given is the one that stands. Null ends the run without a stop. */
  synchronized void end(Stop reason) {
    if (!over && stop == null) {
      stop = reason;
    }
    over = true;
    Hooks.alert = true;
    wakeSupervisor();
  }

  void wakeSupervisor() {
    LockSupport.unpark(supervisor);
  }

  // ---- What happened ----

  boolean isOver() {
    return over;
  }

  boolean isWatching() {
    return watch != null;
  }

  /** Whether System.exit was called and no TestConsole has carried on after it. */
  boolean isExiting() {
    return exiting;
  }

  boolean keptAsking() {
    return keptAsking;
  }

  long steps() {
    return steps;
  }

  int laps() {
    return laps;
  }

  Integer exitStatus() {
    return exitStatus;
  }

  Throwable thrown() {
    return thrown;
  }

  Stop stop() {
    if (outOfMemory != null) {
      StackTraceElement[] stack = outOfMemory.getStackTrace();
      // Only the first few of a JVM's OutOfMemoryErrors have a stack trace.
      StackTraceElement last = loader.program.targetFrame(loader.probes.lastLine());
      if (stack.length == 0 && last != null) {
        stack = new StackTraceElement[] {last};
      }
      return Stop.atLoop(Stop.Reason.MEMORY, Heap.LIMIT, loader.program, stack);
    }
    return watch == null ? stop : watch.blame(stop);
  }
}

package hunch.worker;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs one test, and reaches its verdict. */
final class TestRun {
  private final TestId test;
  private final StudentLoader loader;
  private final Run run;
  private final long elapsedMs;
  private final JUnit.Report report;
  private final Throwable failure;
  private final Throwable escaped;
  private final Stop stop;
  private volatile boolean endedByItself;

  TestRun(Program program, TestId test, long timeoutMs) {
    this(program, test, timeoutMs, Long.MAX_VALUE);
  }

  TestRun(Program program, TestId test, long timeoutMs, long mostSteps) {
    this(freshRun(program, mostSteps), test, Supervisor.Limits.forTest(timeoutMs));
    if (escaped != null) {
      // Nothing was tested, so no verdict would be true.
      throw new IllegalStateException(test.className() + " could not be run: " + escaped, escaped);
    }
  }

  /** On the run's own classes. A test that cannot be loaded has failed. */
  TestRun(Run run, TestId test, Supervisor.Limits limits) {
    this.test = test;
    this.run = run;
    loader = run.loader;
    report = new JUnit.Report(run);
    long start = System.nanoTime();
    escaped = Supervisor.execute(run, limits, this::perform);
    elapsedMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    failure = report.failure == Ended.SIGNAL ? null : report.failure;
    stop = Optional.ofNullable(run.stop()).orElseGet(this::stopByJUnit);
  }

  private static Run freshRun(Program program, long mostSteps) {
    Run run = new Run(new StudentLoader(program));
    run.allowSteps(mostSteps);
    return run;
  }

  private void perform() throws ClassNotFoundException {
    JUnit.run(loader.loadClass(test.className()), test.method(), report);
    endedByItself = !run.isOver() && !run.isExiting() && run.threads.activeCount() == 1;
  }

  Result.Status status() {
    if (stop != null) {
      return Result.Status.STOPPED;
    }
    if (escaped != null || report.failure != null || run.isExiting() || run.keptAsking()) {
      return Result.Status.FAILED;
    }
    return report.passed ? Result.Status.PASSED : Result.Status.SKIPPED;
  }

  Stop stop() {
    return stop;
  }

  long elapsedMs() {
    return elapsedMs;
  }

  /** Whether the worker had to end the test, or a thread that outlived it. */
  boolean wasCutShort() {
    return escaped == null && !endedByItself;
  }

  /** Whether it did not pass, and what earlier tests left in its classes could be why. */
  boolean mayDependOnOrder() {
    return switch (status()) {
      case PASSED -> false;
      case FAILED -> true;
      case STOPPED -> stop.reason() != Stop.Reason.TIME;
      case SKIPPED -> report.assumptionFailed;
    };
  }

  /** Why it did not pass, or null if it did. */
  String explanation() {
    if (stop != null) {
      return stop.inWords();
    }
    Throwable cause = escaped != null ? escaped : failure;
    return cause == null || run.isExiting() || run.keptAsking()
        ? assertion()
        : report.failedCase + Descriptions.inWords(cause, loader);
  }

  long steps() {
    return run.steps();
  }

  Probes probes() {
    return loader.probes;
  }

  Result result() {
    // Taken first, because describing objects runs their toString.
    Coverage coverage = Coverage.of(loader.program, loader.probes);
    Terminal terminal = run.terminal;
    return new Result(
        test.className(),
        test.method(),
        status(),
        elapsedMs,
        stop == null ? Descriptions.of(run.actual, loader) : null,
        Texts.shorten(assertion()),
        stop == null ? Descriptions.of(thrown(), loader) : null,
        stop,
        terminal.transcript.shortened(),
        terminal.inputRanOut(),
        terminal.inputUnused(),
        terminal.negatedMatch(),
        run.exitStatus(),
        run.varied,
        coverage);
  }

  private String assertion() {
    if (status() != Result.Status.FAILED) {
      return status() == Result.Status.SKIPPED ? report.skipReason : null;
    }
    if (run.keptAsking()) {
      return "It kept asking for input after the last typed line";
    }
    if (run.isExiting()) {
      return "It called System.exit(" + run.exitStatus() + ") before the test had its answer";
    }
    return isAssertion(failure)
        ? report.failedCase + Objects.toString(failure.getMessage(), "")
        : null;
  }

  private Throwable thrown() {
    Throwable students = Thrown.fromStudent(failure, loader.program);
    if (students != null) {
      return students;
    }
    return failure == null || isAssertion(failure) ? run.thrown() : failure;
  }

  /** The student's own {@code assert} is an exception like any other. */
  private boolean isAssertion(Throwable thrown) {
    return thrown instanceof AssertionError
        && !(thrown.getClass().getClassLoader() instanceof StudentLoader)
        && Thrown.fromStudent(thrown, loader.program) != thrown;
  }

  /** A timeout that the test itself set is a stop too, not a wrong belief. */
  private Stop stopByJUnit() {
    for (Throwable each :
        new Throwable[] {failure, isAssertion(failure) ? failure.getCause() : null}) {
      if (each != null
          && each.getClass().getName().matches("org\\.junit\\..*Time(d?)[oO]utException")) {
        return Stop.atLoop(
            Stop.Reason.TIME, "the test's own limit", loader.program, each.getStackTrace());
      }
    }
    return null;
  }
}

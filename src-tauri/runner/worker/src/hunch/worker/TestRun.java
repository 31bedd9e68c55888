package hunch.worker;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs one test, and reaches its verdict. */
final class TestRun {
  private static final int MOST_CHARACTERS = 500;

  private final TestId test;
  private final StudentLoader loader;
  private final Run run;
  private final long elapsedMs;
  private final JUnit.Report report;
  private final Throwable failure;
  private final Throwable escaped;
  private final Stop stop;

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

  /** One that a {@link SharedRun} has run. Its own timeout fails it, as under plain JUnit. */
  TestRun(TestId test, Run run, JUnit.Report report, long elapsedMs) {
    this.test = test;
    this.run = run;
    this.report = report;
    this.elapsedMs = elapsedMs;
    loader = run.loader;
    escaped = null;
    failure = report.failure == Ended.SIGNAL ? null : report.failure;
    stop = run.stop();
  }

  private static Run freshRun(Program program, long mostSteps) {
    Run run = new Run(new StudentLoader(program));
    run.allowSteps(mostSteps);
    return run;
  }

  private void perform() throws ClassNotFoundException {
    JUnit.run(loader.loadClass(test.className()), test.method(), report);
    report.failure = CardRun.failureOf(run, test, report.failure);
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

  Outcome outcome(List<String> touched) {
    boolean crashed = status() == Result.Status.FAILED;
    return new Outcome(
        test.className(),
        test.method(),
        status(),
        elapsedMs,
        Texts.fit(explanation(), MOST_CHARACTERS),
        Texts.shorten(assertion()),
        crashed ? Descriptions.of(thrown(), loader) : null,
        stop,
        run.varied,
        touched,
        new Cases(
            report.passedCases,
            report.failedCases,
            report.caseFailures.stream()
                .map(it -> described(it.getKey(), it.getValue()))
                .toList()));
  }

  private Cases.Failure described(String name, Throwable thrown) {
    if (isAssertion(thrown)) {
      return new Cases.Failure(
          Texts.shorten(name), Texts.shorten(Descriptions.ofAssertion(thrown)), null);
    }
    Throwable students = Thrown.fromStudent(thrown, loader.program);
    return new Cases.Failure(
        Texts.shorten(name), null, Descriptions.of(students == null ? thrown : students, loader));
  }

  /** Why it did not pass, or null if it did. */
  private String explanation() {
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
    List<String> filesRead = Scratch.filesRead(loader);
    List<String> filesWritten = Scratch.filesWritten(loader);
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
        coverage,
        run.tries.locals(loader),
        run.tries.count(status() == Result.Status.PASSED),
        run.remarks.report(thrown()),
        filesRead,
        filesWritten);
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
    return isAssertion(failure) ? report.failedCase + Descriptions.ofAssertion(failure) : null;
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
    Throwable timeout = JUnit.timeoutIn(failure);
    return timeout == null
        ? null
        : Stop.atLoop(
            Stop.Reason.TIME, "the test's own limit", loader.program, timeout.getStackTrace());
  }
}

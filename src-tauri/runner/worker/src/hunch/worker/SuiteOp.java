package hunch.worker;

import java.util.List;
import java.util.Objects;

/** The {@code suite} op: a built project's own tests, in a given order, on shared classes. */
final class SuiteOp {
  private static final int MOST_CHARACTERS = 500;

  record Request(
      Code code,
      String folder,
      List<String> resources,
      List<TestId> tests,
      long timeoutMs,
      boolean record) {
    Request {
      Objects.requireNonNull(folder, "folder");
      resources = Objects.requireNonNullElse(resources, List.of());
    }
  }

  record Done(boolean spent, List<TestId> remaining) {}

  /** Holds nothing of the run, so that the memory of its classes can be given back. */
  private record Attempt(Outcome outcome, Stop stop, boolean mayDependOnOrder) {}

  private final Request request;
  private final Program program;
  private StudentLoader shared;
  private boolean scratchIsTidy;

  private SuiteOp(Request request, Program program) {
    this.request = request;
    this.program = program;
  }

  static Done answer(Request request, Events events) {
    if (request.timeoutMs() <= 0) {
      throw new IllegalArgumentException("timeoutMs must be positive");
    }
    List<TestId> tests = request.tests();
    if (tests.stream().anyMatch(test -> test.className() == null || test.method() == null)) {
      throw new IllegalArgumentException("each test needs a class and a method");
    }
    int finished;
    try (Program program =
        new Program(request.code(), ClassFolder.of(request.folder(), request.resources()))) {
      finished = new SuiteOp(request, program).runUntilSpent(events);
    }
    Heap.shrink();
    return new Done(Supervisor.isSpent(), tests.subList(finished, tests.size()));
  }

  private int runUntilSpent(Events events) {
    int finished = 0;
    // A worker that is spent from the start still has to make progress.
    while (finished < request.tests().size() && !(finished > 0 && Supervisor.isSpent())) {
      TestId test = request.tests().get(finished);
      events.send("started", test);
      Attempt attempt = attempt(test, false);
      if (attempt.mayDependOnOrder()) {
        giveBackMemory(attempt);
        if (Supervisor.isSpent()) {
          // What could not be cleared away would spoil the second attempt too.
          break;
        }
        attempt = attempt(test, true);
      }
      events.send("outcome", attempt.outcome());
      finished++;
      giveBackMemory(attempt);
    }
    return finished;
  }

  private Attempt attempt(TestId test, boolean afresh) {
    if (!scratchIsTidy) {
      scratchIsTidy = Scratch.tidy(program.code());
    }
    boolean isFresh = afresh || shared == null;
    StudentLoader loader = isFresh ? new StudentLoader(program) : shared;
    Run run = new Run(loader);
    run.terminal.discardOutput();
    run.scratchIsReady = scratchIsTidy;
    Touches.clear();
    TestRun ran = new TestRun(run, test, Supervisor.Limits.forSuite(request.timeoutMs()));
    List<String> touched = request.record() ? Touches.raised() : List.of();
    scratchIsTidy &= !run.wroteFiles;
    if (ran.wasCutShort()) {
      // No finally block ran, so these classes may hold a lock or wait for a thread that is gone.
      shared = loader == shared ? null : shared;
    } else if (shared == null || ran.status() == Result.Status.PASSED) {
      // After a pass that needed fresh classes, the old ones are known to be spoilt.
      shared = loader;
    }
    Outcome outcome =
        new Outcome(
            test.className(),
            test.method(),
            ran.status(),
            ran.elapsedMs(),
            Texts.fit(ran.explanation(), MOST_CHARACTERS),
            touched);
    return new Attempt(outcome, ran.stop(), !isFresh && ran.mayDependOnOrder());
  }

  private static void giveBackMemory(Attempt attempt) {
    if (attempt.stop() != null && attempt.stop().reason() == Stop.Reason.MEMORY) {
      Heap.shrink();
    }
  }
}

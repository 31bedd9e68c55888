package hunch.worker;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The {@code suite} op: a project's own tests, as plain JUnit runs them. */
final class SuiteOp {
  record Request(
      Code code,
      Map<String, String> testClasses,
      String folder,
      List<String> resources,
      List<TestId> tests,
      Set<TestId> finished,
      long timeoutMs,
      boolean record,
      boolean cards) {
    Request {
      testClasses = Objects.requireNonNullElse(testClasses, Map.of());
      resources = Objects.requireNonNullElse(resources, List.of());
      finished = Objects.requireNonNullElse(finished, Set.of());
    }
  }

  record Done(boolean spent, Map<String, String> probes) {}

  private SuiteOp() {}

  static Done answer(Request request, Events events) {
    if (request.timeoutMs() <= 0) {
      throw new IllegalArgumentException("timeoutMs must be positive");
    }
    if (request.tests().stream().anyMatch(test -> test.className() == null)) {
      throw new IllegalArgumentException("each test needs a class");
    }
    Map<String, String> probes = Map.of();
    try (Program program =
        request.folder() == null
            ? new Program(request.code(), request.testClasses())
            : new Program(request.code(), ClassFolder.of(request.folder(), request.resources()))) {
      if (request.cards()) {
        runCards(request, program, events);
      } else {
        probes = runTogether(request, program, events);
      }
    }
    Heap.shrink();
    return new Done(Supervisor.isSpent(), probes);
  }

  private static Map<String, String> runTogether(Request request, Program program, Events events) {
    SharedRun shared = new SharedRun(program, request.timeoutMs(), Long.MAX_VALUE);
    OwnTests.Listener listener =
        new OwnTests.Listener() {
          @Override
          public void started(TestId test) {
            events.send("started", test);
          }

          @Override
          public void finished(Outcome outcome) {
            events.send("outcome", outcome);
          }

          @Override
          public void ended(TestId entry) {
            events.send("ended", entry);
          }
        };
    new OwnTests(shared, request.record(), listener).run(request.tests(), request.finished());
    shared.reached.add(shared.loader().probes);
    return shared.reached.encodeByClass();
  }

  /** Each alone and within a card's limits, so that a saved card fares as the card itself does. */
  private static void runCards(Request request, Program program, Events events) {
    Set<TestId> finished = request.finished();
    for (TestId entry : request.tests()) {
      for (TestId test : RunOp.testsOf(program, entry.className(), request.timeoutMs())) {
        if (finished.contains(test)) {
          continue;
        }
        events.send("started", test);
        Touches.clear();
        Run run = new Run(new StudentLoader(program));
        TestRun ran = new TestRun(run, test, Supervisor.Limits.forTest(request.timeoutMs()));
        events.send("outcome", ran.outcome(request.record() ? Touches.raised() : List.of()));
        if (Supervisor.isSpent()) {
          return;
        }
      }
      events.send("ended", entry);
      finished = Set.of();
    }
  }
}

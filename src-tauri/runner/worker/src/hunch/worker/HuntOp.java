package hunch.worker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The {@code hunt} op: which planted bugs do the passing tests notice? */
final class HuntOp {
  /** Counts steps without limiting them. */
  private static final long ANY_STEPS = Long.MAX_VALUE - 1;

  private static final long SPARE_STEPS = 100_000;
  private static final long TIMES_THE_USUAL_STEPS = 20;

  record Request(
      Code code,
      Map<String, String> testClasses,
      List<TestId> tests,
      List<Bug> bugs,
      long timeoutMs) {}

  record Tried(String id, boolean reached, TestId caughtBy) {}

  record Done(int passing, int leftOut, boolean spent) {}

  private record Baseline(TestId test, Probes probes, long steps) {}

  private HuntOp() {}

  static Done answer(Request request, Events events) {
    try (Program program = new Program(request.code(), request.testClasses())) {
      List<TestId> tests = new ArrayList<>();
      for (TestId test : request.tests()) {
        tests.addAll(
            test.method() == null
                ? RunOp.testsOf(program, test.className(), request.timeoutMs())
                : List.of(test));
      }
      List<Baseline> passing = new ArrayList<>();
      for (TestId test : tests) {
        TestRun run = new TestRun(program, test, request.timeoutMs(), ANY_STEPS);
        if (run.status() == Result.Status.PASSED) {
          passing.add(new Baseline(test, run.probes(), run.steps()));
        }
        events.send("baseline", test);
      }
      passing.sort(Comparator.comparingLong(Baseline::steps));
      for (Bug bug : request.bugs()) {
        events.send("tried", tryBug(program, bug, passing, request.timeoutMs()));
        Heap.shrink();
        if (Supervisor.isSpent()) {
          break;
        }
      }
      return new Done(passing.size(), tests.size() - passing.size(), Supervisor.isSpent());
    }
  }

  private static Tried tryBug(Program program, Bug bug, List<Baseline> passing, long timeoutMs) {
    Program bugged = program.altered(bug::plantIn);
    boolean reached = false;
    for (Baseline usual : passing) {
      if (!bug.isReached(usual.probes()::wasReached)) {
        continue;
      }
      reached = true;
      long steps = SPARE_STEPS + TIMES_THE_USUAL_STEPS * usual.steps();
      Result.Status status = new TestRun(bugged, usual.test(), timeoutMs, steps).status();
      if (status == Result.Status.FAILED || status == Result.Status.STOPPED) {
        return new Tried(bug.id(), true, usual.test());
      }
    }
    return new Tried(bug.id(), reached, null);
  }
}

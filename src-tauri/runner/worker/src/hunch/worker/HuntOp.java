package hunch.worker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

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
      return request.tests().stream().allMatch(test -> test.method() == null)
          ? withClasses(program, request, events)
          : withSingleTests(program, request, events);
    }
  }

  private static Done withSingleTests(Program program, Request request, Events events) {
    List<Baseline> passing = new ArrayList<>();
    for (TestId test : request.tests()) {
      events.send("started", test);
      TestRun run = new TestRun(program, test, request.timeoutMs(), ANY_STEPS);
      if (run.status() == Result.Status.PASSED) {
        passing.add(new Baseline(test, run.probes(), run.steps()));
      }
    }
    passing.sort(Comparator.comparingLong(Baseline::steps));
    tryEach(request.bugs(), bug -> tryBug(program, bug, passing, request.timeoutMs()), events);
    return new Done(passing.size(), request.tests().size() - passing.size(), Supervisor.isSpent());
  }

  /** A project's own tests may need each other, so all of them run each time, in JUnit's order. */
  private static Done withClasses(Program program, Request request, Events events) {
    List<Outcome> outcomes = new ArrayList<>();
    SharedRun usual = new SharedRun(program, request.timeoutMs(), ANY_STEPS);
    runClasses(usual, request, events, outcomes::add);
    Function<Bug, Tried> attempt =
        bug -> {
          TestId[] caughtBy = {null};
          if (bug.isReached(usual.reached::wasReached)) {
            long steps = SPARE_STEPS + TIMES_THE_USUAL_STEPS * usual.mostSteps();
            SharedRun bugged =
                new SharedRun(program.altered(bug::plantIn), request.timeoutMs(), steps);
            runClasses(
                bugged,
                request,
                events,
                outcome -> {
                  if (caughtBy[0] == null && catches(outcome, outcomes)) {
                    caughtBy[0] = outcome.test();
                    bugged.giveUp();
                  }
                });
          }
          boolean reached =
              caughtBy[0] != null || bug.isReached(usual.reachedByPassing::wasReached);
          return new Tried(bug.id(), reached, caughtBy[0]);
        };
    tryEach(request.bugs(), attempt, events);
    int passing = (int) outcomes.stream().filter(HuntOp::hasPassed).count();
    return new Done(passing, outcomes.size() - passing, Supervisor.isSpent());
  }

  /** A class has an outcome of its own only when it fails, as in its {@code @AfterAll}. */
  private static boolean catches(Outcome now, List<Outcome> usual) {
    return now.hasFailed()
        && usual.stream()
            .filter(before -> before.test().equals(now.test()))
            .findFirst()
            .map(HuntOp::hasPassed)
            .orElse(now.method().equals(JUnit.WHOLE_CLASS));
  }

  private static boolean hasPassed(Outcome outcome) {
    return outcome.status() == Result.Status.PASSED;
  }

  private static void runClasses(
      SharedRun shared, Request request, Events events, Consumer<Outcome> onOutcome) {
    OwnTests.Listener listener =
        new OwnTests.Listener() {
          @Override
          public void started(TestId test) {
            events.send("started", test);
          }

          @Override
          public void finished(Outcome outcome) {
            onOutcome.accept(outcome);
          }
        };
    new OwnTests(shared, false, listener).run(request.tests(), Set.of());
  }

  private static void tryEach(List<Bug> bugs, Function<Bug, Tried> attempt, Events events) {
    for (Bug bug : bugs) {
      events.send("tried", attempt.apply(bug));
      Heap.shrink();
      if (Supervisor.isSpent()) {
        break;
      }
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

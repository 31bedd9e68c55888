package hunch.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The {@code run} op: tests, one after another. */
final class RunOp {
  record Request(Code code, Map<String, String> testClasses, List<TestId> tests, long timeoutMs) {}

  record Done(Coverage coverage, boolean spent, List<TestId> remaining) {}

  private RunOp() {}

  static Done answer(Request request, Events events) {
    if (request.timeoutMs() <= 0) {
      throw new IllegalArgumentException("timeoutMs must be positive");
    }
    try (Program program = new Program(request.code(), request.testClasses())) {
      Probes all = new Probes();
      List<TestId> remaining = new ArrayList<>(request.tests());
      // A worker that is spent from the start still has to make progress.
      for (boolean started = false; !remaining.isEmpty() && !(started && Supervisor.isSpent()); ) {
        TestId test = remaining.removeFirst();
        if (test.method() == null) {
          remaining.addAll(0, testsOf(program, test.className(), request.timeoutMs()));
          continue;
        }
        started = true;
        events.send("started", test);
        Result result = new TestRun(program, test, request.timeoutMs()).result();
        result = CardRun.repeatedIfByChance(result, program, request.timeoutMs());
        events.send("result", result);
        all.add(Probes.decode(result.coverage().probes()));
        Heap.shrink();
      }
      return new Done(Coverage.of(program, all), Supervisor.isSpent(), remaining);
    }
  }

  static List<TestId> testsOf(Program program, String className, long timeoutMs) {
    StudentLoader loader = new StudentLoader(program);
    // If listing is stopped, running the class as a whole will show why.
    List<List<TestId>> found =
        new ArrayList<>(List.of(List.of(new TestId(className, JUnit.WHOLE_CLASS))));
    Supervisor.execute(
        new Run(loader),
        Supervisor.Limits.forTest(Math.max(timeoutMs, 2000)),
        () -> found.add(JUnit.list(loader.loadClass(className))));
    return found.getLast();
  }
}

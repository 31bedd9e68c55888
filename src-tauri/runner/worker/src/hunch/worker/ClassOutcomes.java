package hunch.worker;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Turns what JUnit says of one class into an outcome for each test method. A method's overloads and
 * cases make one outcome, and a test that its class's set-up kept from running shares that fate.
 */
final class ClassOutcomes implements TestExecutionListener {
  private record Open(TestIdentifier node, long askedMs) {}

  private final SharedRun shared;
  private final String className;
  private final boolean withTouches;
  private final Set<TestId> done;
  private final OwnTests.Listener listener;

  /** JUnit's node for each method that is still to run. JUnit 4 has one for each case. */
  private final Map<TestIdentifier, TestId> awaited = new LinkedHashMap<>();

  private final Map<TestId, Outcome> partial = new LinkedHashMap<>();
  private final Deque<Open> open = new ArrayDeque<>();
  private TestPlan plan;
  private TestIdentifier method;
  private long methodBegan;

  /** Each test that gets its outcome is added to {@code done}. */
  ClassOutcomes(
      SharedRun shared,
      String className,
      boolean withTouches,
      Set<TestId> done,
      OwnTests.Listener listener) {
    this.shared = shared;
    this.className = className;
    this.withTouches = withTouches;
    this.done = done;
    this.listener = listener;
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    this.plan = plan;
    plan.getRoots().forEach(root -> methodsIn(root).forEach(it -> awaited.put(it, idOf(it))));
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    open.push(new Open(node, (open.isEmpty() ? 0 : open.peek().askedMs()) + askedBy(node)));
    shared.allow(open.peek().askedMs());
    if (method == null && isMethod(node)) {
      method = node;
      methodBegan = System.nanoTime();
    }
    if (method != null && !shared.isGivenUp()) {
      listener.started(idOf(method));
    }
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    shared.report().executionSkipped(node, reason);
    if (method == null && !shared.isGivenUp()) {
      List<TestIdentifier> skipped = methodsIn(node);
      settle(skipped.isEmpty() ? List.of(node) : skipped, 0);
    }
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    open.poll();
    if (shared.isGivenUp()) {
      return;
    }
    shared.report().executionFinished(node, result);
    if (node.equals(method)) {
      settleMethod();
    } else if (method == null
        && (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL || shared.isCutShort())) {
      settleContainer(node);
    }
    if (method == null) {
      shared.allow(open.isEmpty() ? 0 : open.peek().askedMs());
    }
  }

  @Override
  public void testPlanExecutionFinished(TestPlan plan) {
    // A test with cases that never ran has not passed.
    List.copyOf(partial.values()).stream()
        .filter(outcome -> outcome.hasFailed() || !shared.isGivenUp())
        .forEach(outcome -> tell(outcome.test()));
  }

  /** JUnit could not load the class, or list its tests. */
  void failWhole(Throwable cause) {
    if (!shared.isGivenUp()) {
      shared.report().fail(cause);
      settleWhole();
    }
  }

  /** The tests' thread is stuck or gone, so whatever was running gets its outcome from outside. */
  void abandon() {
    if (method != null) {
      settleMethod();
    } else if (open.isEmpty()) {
      settleWhole();
    } else {
      settleContainer(open.peek().node());
    }
    testPlanExecutionFinished(plan);
  }

  private void settleWhole() {
    TestId whole = new TestId(className, JUnit.WHOLE_CLASS);
    partial.merge(whole, shared.endTurn(whole, 0, withTouches), Outcome::with);
    tell(whole);
  }

  private void settleMethod() {
    TestIdentifier ended = method;
    method = null;
    settle(List.of(ended), TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - methodBegan));
  }

  /** With no test left to run, it is the class's own failure, such as in {@code @AfterAll}. */
  private void settleContainer(TestIdentifier node) {
    List<TestIdentifier> unrun = methodsIn(node).stream().filter(awaited::containsKey).toList();
    settle(unrun.isEmpty() ? List.of(node) : unrun, 0);
  }

  private void settle(List<TestIdentifier> nodes, long elapsedMs) {
    Outcome outcome = shared.endTurn(idOf(nodes.getFirst()), elapsedMs, withTouches);
    for (TestIdentifier node : nodes) {
      TestId test = idOf(node);
      partial.merge(test, outcome.of(test), Outcome::with);
      // One that JUnit did not announce, as in a parameterized class, may come again.
      if (awaited.remove(node) != null && !awaited.containsValue(test)) {
        tell(test);
      }
    }
  }

  private void tell(TestId test) {
    done.add(test);
    listener.finished(partial.remove(test));
  }

  private List<TestIdentifier> methodsIn(TestIdentifier node) {
    if (isMethod(node)) {
      return List.of(node);
    }
    List<TestIdentifier> methods = new ArrayList<>();
    plan.getChildren(node).forEach(child -> methods.addAll(methodsIn(child)));
    return methods;
  }

  private static boolean isMethod(TestIdentifier node) {
    return node.isTest() || node.getSource().orElse(null) instanceof MethodSource;
  }

  private TestId idOf(TestIdentifier node) {
    return JUnit.idOf(node.getSource().orElse(null), className);
  }

  private long askedBy(TestIdentifier node) {
    if (method != null || !node.getUniqueId().startsWith("[engine:junit-jupiter]")) {
      return 0;
    }
    return switch (node.getSource().orElse(null)) {
      case MethodSource source -> TimeLimits.askedBy(source.getJavaMethod());
      case ClassSource source -> TimeLimits.askedByClass(source.getJavaClass());
      case null, default -> 0;
    };
  }
}

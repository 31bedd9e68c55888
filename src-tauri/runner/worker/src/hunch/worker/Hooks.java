package hunch.worker;

import java.util.concurrent.TimeUnit;

/** What rewritten code calls: the only class of the worker that it can see. */
public final class Hooks {
  private static final Rule[] RULES = Rule.values();

  /** Whether a checkpoint has anything to do. Reading it is all that one costs otherwise. */
  static volatile boolean alert = true;

  private Hooks() {}

  public static void checkpoint() {
    if (alert) {
      Run.current().checkpoint();
    }
  }

  public static void loop(int headLine) {
    if (alert) {
      Run.current().loop(headLine);
    }
  }

  public static void caught(Throwable thrown) {
    Run.current().caught(thrown);
  }

  public static void caughtByTest(Throwable thrown) {
    Run run = Run.current();
    run.caught(thrown);
    run.noteThrown(thrown);
  }

  public static boolean[] probes(String className, int count) {
    return Run.current().loader.probes.of(className, count);
  }

  public static void line(int line) {
    Run.current().loader.probes.reached(line);
  }

  public static void entered(int method) {
    Touches.raise(method);
  }

  public static void actual(Object value) {
    Run run = Run.current();
    if (run.recorder != null) {
      run.recorder.result(value);
    }
    run.actual = new Observed(value);
  }

  public static void stored(Object value, String name) {
    Run.current().tries.stored(name, value);
  }

  public static void nextTry() {
    Run.current().tries.next();
  }

  public static void asserting() {
    Run.current().tries.asserting();
  }

  public static void carriedOn() {
    Run.current().forgetThrown();
  }

  /** Sees both sides of each {@code ==} and {@code !=} between objects. */
  public static void compared(Object left, Object right) {
    if (left != right && left instanceof String text && text.equals(right)) {
      Run.current().remarks.equalTextsDiffered();
    }
  }

  public static void varied() {
    Run.current().varied = true;
  }

  /** Returns the stand-in's result if the rule is {@link Rule#REPLACED}. */
  public static Object guard(int rule, String owner, String name, Object[] args) {
    Run run = Run.current();
    run.checkpoint();
    switch (RULES[rule]) {
      case REPLACED -> {
        return StandIns.perform(run, owner, name, args);
      }
      case FILE -> FileGuard.check(run, owner, name, args);
      case REFLECTION -> ReflectionGuard.check(run, name, args);
      case STARTS_THREAD -> run.threads.checkRoomForOneMore(run, args);
      case VIRTUAL_THREAD -> Supervisor.markSpent();
      default -> throw run.refuse(RULES[rule].reason, GuardRules.describe(owner, name));
    }
    return null;
  }

  public static void report(Object console, String event, Object[] details) {
    Run.current().terminal.hear(console, event, details);
  }

  // ---- Only in code that the search has rewritten ----

  public static void traceLine(int line) {
    Run.current().tracing.reached(line);
  }

  public static void traceInts(int left, int right, int site) {
    Run.current().tracing.compared(site, left, right, Integer.compare(left, right));
  }

  /** Stands in for {@code lcmp}. */
  public static int traceLongs(long left, long right, int site) {
    int order = Long.compare(left, right);
    Run.current().tracing.compared(site, left, right, order);
    return order;
  }

  /** Stands in for {@code dcmpl} and {@code dcmpg}, which differ in what NaN gives. */
  public static int traceDoubles(double left, double right, int unordered, int site) {
    int order = left == right ? 0 : left < right ? -1 : left > right ? 1 : unordered;
    Run.current().tracing.compared(site, left, right, order);
    return order;
  }

  public static int traceFloats(float left, float right, int unordered, int site) {
    return traceDoubles(left, right, unordered, site);
  }

  public static void traceReferences(Object left, Object right, int site) {
    traceInts(left == right ? 0 : 1, 0, site);
  }

  public static void traceSwitch(int key, int site) {
    Run.current().tracing.switched(site, key);
  }

  public static void traceIteration(Object collection) {
    Run run = Run.current();
    run.varied |= run.tracing.hasNoFixedOrder(collection);
  }

  public static void initialised(Class<?> type) {
    Run.current().tracing.initialised(type);
  }

  /** Stands in for Thread.sleep, so that a pause costs steps and no time. */
  public static void sleep(long milliseconds) {
    Run.current().spendSteps(10 * Math.clamp(milliseconds, 0, Integer.MAX_VALUE));
  }

  public static void sleep(TimeUnit unit, long duration) {
    sleep(unit.toMillis(duration));
  }

  /** Swallows the end of a program that called System.exit, and nothing else. */
  public static void programEnded(Throwable thrown) throws Throwable {
    if (!Run.current().resumeAfterExit() && thrown != null) {
      throw thrown;
    }
  }
}

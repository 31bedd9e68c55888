package hunch.worker;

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

  public static void actual(Object value) {
    Run.current().actual = new Observed(value);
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

  /** Swallows the end of a program that called System.exit, and nothing else. */
  public static void programEnded(Throwable thrown) throws Throwable {
    if (!Run.current().resumeAfterExit() && thrown != null) {
      throw thrown;
    }
  }
}

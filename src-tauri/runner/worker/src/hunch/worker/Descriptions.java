package hunch.worker;

import com.google.gson.JsonObject;

/** Puts a finished run's objects into words, in a run of its own that cannot alter the verdict. */
final class Descriptions {
  private static final Supervisor.Limits LIMITS = Supervisor.Limits.forTest(500);
  private static final int MOST_CAUSES = 20;

  private Descriptions() {}

  /** Null for null. */
  static Thrown of(Throwable thrown, StudentLoader loader) {
    if (thrown == null) {
      return null;
    }
    if (!(thrown.getClass().getClassLoader() instanceof StudentLoader)) {
      return Thrown.of(thrown, loader.program);
    }
    Thrown[] described = {Thrown.of(thrown, null, loader.program)};
    contained(loader, () -> described[0] = Thrown.of(thrown, loader.program));
    return described[0];
  }

  /** Null for null. */
  static JsonObject of(Observed value, StudentLoader loader) {
    if (value == null) {
      return null;
    }
    if (value.needsDescribing()) {
      contained(loader, value::describeObjects);
    }
    return value.json();
  }

  /** An assertion's message, or else the exception with its innermost cause. */
  static String inWords(Throwable thrown, StudentLoader loader) {
    String[] words = {thrown.getClass().getName()};
    contained(loader, () -> words[0] = inWords(thrown));
    return words[0];
  }

  /** Its message. One that has none is described by what failed, and where. */
  static String ofAssertion(Throwable assertion) {
    String message = assertion.getMessage();
    if (message != null && !message.isBlank()) {
      return message;
    }
    String what = "an `assert` found its condition false";
    for (StackTraceElement frame : assertion.getStackTrace()) {
      if (StudentLoader.isJUnit(frame.getClassName())) {
        what = "`" + frame.getMethodName() + "` failed";
      } else if (frame.getLineNumber() > 0 && !CardRun.isCard(frame.getClassName())) {
        return what + " on line " + frame.getLineNumber() + " of " + frame.getFileName();
      } else {
        // A card's lines are those of a class that the student never sees.
        break;
      }
    }
    return what;
  }

  private static String inWords(Throwable thrown) {
    if (thrown instanceof AssertionError) {
      return ofAssertion(thrown);
    }
    Throwable root = thrown;
    for (int i = 0; root.getCause() != null && i < MOST_CAUSES; i++) {
      root = root.getCause();
    }
    String outer = thrown.toString();
    return outer.contains(root.toString()) ? outer : outer + ", caused by " + root;
  }

  private static void contained(StudentLoader loader, Supervisor.Task task) {
    Supervisor.execute(new Run(loader), LIMITS, task);
  }
}

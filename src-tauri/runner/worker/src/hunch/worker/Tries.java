package hunch.worker;

import com.google.gson.JsonObject;
import java.util.Map;
import java.util.TreeMap;

/** The rounds of a test that loops over {@code TestExamples}. Only the latest one is reported. */
final class Tries {
  private final Run run;
  private final Map<String, Observed> locals = new TreeMap<>();
  private int reachedAssertion;
  private boolean latestIsCounted;

  Tries(Run run) {
    this.run = run;
  }

  /** Each round has the limits of a whole test, apart from the wall clock's. */
  synchronized void next() {
    run.checkpoint();
    latestIsCounted = false;
    locals.keySet().removeIf(name -> name.startsWith("expected"));
    run.startAgain();
  }

  synchronized void asserting() {
    reachedAssertion += latestIsCounted ? 0 : 1;
    latestIsCounted = true;
  }

  synchronized void stored(String name, Object value) {
    // A suite reports no values, and looking into a collection can run the student's code.
    if (!run.loader.program.isBuilt()) {
      locals.put(name, new Observed(value));
    }
  }

  /** For tries that were runs of their own. */
  synchronized void addEarlier(int count) {
    reachedAssertion += count;
  }

  /** A round that went wrong counts, however far it got. */
  synchronized int count(boolean passed) {
    return reachedAssertion + (passed || latestIsCounted ? 0 : 1);
  }

  /** Can run the student's toString, so the run has to be over. */
  Map<String, JsonObject> locals(StudentLoader loader) {
    Map<String, JsonObject> described = new TreeMap<>();
    locals.forEach((name, value) -> described.put(name, Descriptions.of(value, loader)));
    return described;
  }
}

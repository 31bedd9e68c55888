package hunch.worker;

import java.util.concurrent.TimeUnit;

/**
 * Keeps a card from passing where its test could not know better. Anyone else's test gets just the
 * outcome that JUnit gives it.
 */
final class CardRun {
  private static final String CLASS = "HunchBeliefsTest";
  private static final int MOST_TRIES = 300;
  private static final int ENOUGH_TRIES = 100;
  private static final long MS_UNTIL_ENOUGH = 3000;
  private static final long MS_AFTER_ENOUGH = 1000;

  private CardRun() {}

  static boolean isCard(String className) {
    return className.equals(CLASS) || className.endsWith("." + CLASS);
  }

  /** An exception that ended another thread, unseen by any TestConsole, comes before the test's. */
  static Throwable failureOf(Run run, TestId test, Throwable failure) {
    if (!isCard(test.className()) || run.isOver() || run.isExiting()) {
      return failure;
    }
    if (!run.remarks.threadsUnfinished) {
      run.restartClock();
      run.threads.letOthersFinish();
    }
    Throwable crash = run.threads.unseenCrash();
    if (crash == null) {
      return failure;
    }
    run.remarks.fromOtherThread = crash;
    return crash;
  }

  /** One lucky try proves nothing, so such a pass is tried again, each time on fresh classes. */
  static Result repeatedIfByChance(Result first, Program program, long timeoutMs) {
    if (!isCard(first.className())
        || first.status() != Result.Status.PASSED
        || !first.varied()
        || first.tries() != 1) {
      return first;
    }
    TestId test = new TestId(first.className(), first.method());
    long start = System.nanoTime();
    TestRun latest = null;
    for (int held = 1; held < MOST_TRIES && !Supervisor.isSpent(); held++) {
      long spentMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) + first.elapsedMs();
      if (latest != null && spentMs > (held < ENOUGH_TRIES ? MS_UNTIL_ENOUGH : MS_AFTER_ENOUGH)) {
        break;
      }
      Run run = new Run(new StudentLoader(program));
      run.varied = true;
      run.tries.addEarlier(held);
      latest = new TestRun(run, test, Supervisor.Limits.forTest(timeoutMs));
      if (latest.status() != Result.Status.PASSED) {
        break;
      }
    }
    return latest == null ? first : latest.result();
  }
}

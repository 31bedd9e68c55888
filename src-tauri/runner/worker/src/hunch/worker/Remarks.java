package hunch.worker;

import java.util.List;

/** What a run showed that does not decide its verdict, but explains it. */
final class Remarks {
  private static final int MOST_RESULTS = 20;

  record Place(String file, int line) {}

  record Report(
      List<String> results,
      String nearest,
      boolean inOtherThread,
      boolean threadsUnfinished,
      Place equalTexts) {}

  volatile Throwable fromOtherThread;
  volatile boolean threadsUnfinished;

  private final Program program;
  private volatile List<String> results;
  private volatile String nearest;
  private volatile Place equalTexts;

  Remarks(Program program) {
    this.program = program;
  }

  /** The lines that a failed check of the output looked through. */
  void results(List<?> lines) {
    results =
        lines.stream()
            .skip(Math.max(0, lines.size() - MOST_RESULTS))
            .map(line -> Texts.fit(line.toString(), Texts.MOST_CHARACTERS))
            .toList();
  }

  /** What that check found in place of what it wanted. */
  void nearest(String text) {
    nearest = Texts.fit(text, Texts.MOST_CHARACTERS);
  }

  /** The caller's {@code ==} has just told two Strings with the same characters apart. */
  void equalTextsDiffered() {
    if (equalTexts == null) {
      equalTexts =
          StackWalker.getInstance()
              .walk(
                  stack ->
                      stack.filter(frame -> program.isStudent(frame.getClassName())).findFirst())
              .filter(frame -> frame.getLineNumber() > 0)
              .map(frame -> new Place(frame.getFileName(), frame.getLineNumber()))
              .orElse(null);
    }
  }

  void startAgain() {
    fromOtherThread = null;
    results = null;
    nearest = null;
    equalTexts = null;
  }

  /** {@code thrown} is the exception that the result tells of, if any. */
  Report report(Throwable thrown) {
    boolean inOtherThread =
        thrown != null
            && (thrown == fromOtherThread
                || thrown == Thrown.fromStudent(fromOtherThread, program));
    return new Report(results, nearest, inOtherThread, threadsUnfinished, equalTexts);
  }
}

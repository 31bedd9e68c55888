package hunch.worker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells an endless loop from code that is only slow. In a long stretch of slow code, the outermost
 * loop goes round rarely, or a method calls itself. In an endless loop, every loop goes round
 * often.
 */
final class Rounds {
  private static final int SHORTEST_STRETCH = 16_384;
  private static final int OFTEN = 2000;

  private final Program program;
  private final Map<Integer, int[]> byLoop = new HashMap<>();
  private long rounds;
  private long endOfStretch = SHORTEST_STRETCH;
  private boolean looksEndless;

  Rounds(Program program) {
    this.program = program;
  }

  /** Each stretch is as long as all before it, and the latest whole one decides. */
  synchronized void wentRound(int headLine) {
    byLoop.computeIfAbsent(headLine, _ -> new int[1])[0]++;
    if (++rounds == endOfStretch) {
      looksEndless = byLoop.values().stream().allMatch(count -> count[0] >= OFTEN) && !recurses();
      byLoop.clear();
      endOfStretch *= 2;
    }
  }

  synchronized boolean looksEndless() {
    return looksEndless;
  }

  private boolean recurses() {
    List<String> methods =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(
                stack ->
                    stack
                        .filter(frame -> program.isStudent(frame.getClassName()))
                        .map(
                            frame ->
                                frame.getClassName()
                                    + frame.getMethodName()
                                    + frame.getDescriptor())
                        .toList());
    return Set.copyOf(methods).size() < methods.size();
  }
}

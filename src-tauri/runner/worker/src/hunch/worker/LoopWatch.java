package hunch.worker;

import java.util.BitSet;
import java.util.List;

/**
 * Finds the loop to blame by watching a moment longer. The outermost loop that still goes round is
 * the endless one, although nearly all the time is spent in the loops inside it.
 */
final class LoopWatch {
  private final Program program;
  private final BitSet seen = new BitSet();
  private String file;
  private int line;
  private int depth = Integer.MAX_VALUE;

  LoopWatch(Program program) {
    this.program = program;
  }

  synchronized void wentRound(int headLine) {
    if (seen.get(headLine)) {
      return;
    }
    seen.set(headLine);
    List<StackWalker.StackFrame> frames =
        StackWalker.getInstance()
            .walk(stack -> stack.filter(frame -> program.isStudent(frame.getClassName())).toList());
    if (frames.size() < depth || frames.size() == depth && headLine < line) {
      depth = frames.size();
      file = frames.getFirst().getFileName();
      line = headLine;
    }
  }

  synchronized Stop blame(Stop stop) {
    return file == null ? stop : new Stop(stop.reason(), stop.detail(), file, line, true);
  }
}

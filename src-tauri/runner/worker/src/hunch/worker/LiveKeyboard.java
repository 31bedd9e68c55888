package hunch.worker;

import java.util.ArrayDeque;
import java.util.Queue;

/** The lines that someone types into the console, as they come. */
final class LiveKeyboard {
  private final Queue<String> lines = new ArrayDeque<>();
  private boolean ended;
  private boolean waiting;
  private boolean announced;

  /** Null ends the input. */
  synchronized void type(String line) {
    if (line == null) {
      ended = true;
    } else {
      lines.add(line);
    }
    notifyAll();
  }

  /** Waits for the next line. Null at the end of the input. */
  synchronized String nextLine() {
    boolean interrupted = false;
    while (lines.isEmpty() && !ended) {
      waiting = true;
      try {
        wait();
      } catch (InterruptedException interruption) {
        // A real read is not interrupted either. Only the end of the run cuts it short.
        Run.current().checkpoint();
        interrupted = true;
      }
    }
    waiting = false;
    announced = false;
    notifyAll();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return lines.poll();
  }

  /** True once for each time that the program has to wait. */
  synchronized boolean hasBegunWaiting() {
    boolean begun = waiting && !announced && lines.isEmpty() && !ended;
    announced |= begun;
    return begun;
  }

  /** Returns at once unless the program is known to be waiting, and otherwise when it stops. */
  synchronized void rest(long mostMs) {
    try {
      if (waiting && announced) {
        wait(mostMs);
      }
    } catch (InterruptedException interruption) {
      // The supervisor ticks again either way.
    }
  }
}

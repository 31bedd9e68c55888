package hunch.worker.search;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;

/** Counts one thread's processor time, so that a busy computer finds the same cards, only later. */
final class Stopwatch {
  /** Waiting counts a little, so that a search ends even if it gets no processor or only sleeps. */
  private static final int MOST_SLOWDOWN = 6;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final long startedWall = System.nanoTime();
  private final long startedCpu = cpu();

  long milliseconds() {
    long wall = System.nanoTime() - startedWall;
    return TimeUnit.NANOSECONDS.toMillis(Math.max(cpu() - startedCpu, wall / MOST_SLOWDOWN));
  }

  private static long cpu() {
    return THREADS.isCurrentThreadCpuTimeSupported()
        ? THREADS.getCurrentThreadCpuTime()
        : System.nanoTime();
  }
}

package hunch.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The time that code has spent computing or waiting, without the time it queued for a processor.
 */
final class OwnTime {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final boolean countsWaiting;
  private Map<Thread, Long> lastCpu = new IdentityHashMap<>();
  private long lastTick = System.nanoTime();
  private long ownNanos;
  private long wallNanos;

  OwnTime(boolean countsWaiting) {
    this.countsWaiting = countsWaiting;
  }

  void tick(List<Thread> threads) {
    long now = System.nanoTime();
    // A longer gap means that the computer slept or the whole JVM stood still.
    long passed = Math.min(now - lastTick, TimeUnit.MILLISECONDS.toNanos(500));
    lastTick = now;
    Map<Thread, Long> cpu = new IdentityHashMap<>();
    long computed = 0;
    for (Thread thread : threads) {
      long total =
          THREADS.isThreadCpuTimeSupported() ? THREADS.getThreadCpuTime(thread.threadId()) : now;
      cpu.put(thread, total);
      computed += Math.max(0, total - lastCpu.getOrDefault(thread, 0L));
    }
    lastCpu = cpu;
    boolean waiting = threads.stream().noneMatch(RunThreads::isRunning);
    ownNanos += waiting && countsWaiting ? passed : Math.min(passed, computed);
    wallNanos += passed;
  }

  void restart() {
    ownNanos = 0;
  }

  long ownMs() {
    return TimeUnit.NANOSECONDS.toMillis(ownNanos);
  }

  long wallMs() {
    return TimeUnit.NANOSECONDS.toMillis(wallNanos);
  }
}

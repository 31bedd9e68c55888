package hunch.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

/** Keeps the worker going when student code fills the heap. */
final class Heap {
  static final String LIMIT = "256 MB";
  private static final int RESERVE_BYTES = 2 << 20;
  private static final long GROWN_BYTES = 64 << 20;

  /** How the JVM's own messages begin when a kind of memory is used up. */
  private static final String[] EXHAUSTED = {
    "Java heap", "Metaspace", "Compressed class", "Cannot reserve", "unable to create"
  };

  /** Released when memory runs out, so that there is room to say so. */
  private static volatile byte[] reserve;

  private Heap() {}

  static void releaseReserve() {
    reserve = null;
  }

  static void prepareForRun() {
    if (reserve == null) {
      reserve = new byte[RESERVE_BYTES];
    }
  }

  /** Allocates nothing. False for an error that code made, or for an array beyond any heap. */
  static boolean isExhaustion(OutOfMemoryError error) {
    String message = error.getClass() == OutOfMemoryError.class ? error.getMessage() : null;
    for (int i = 0; message != null && i < EXHAUSTED.length; i++) {
      if (message.startsWith(EXHAUSTED[i])) {
        return true;
      }
    }
    return false;
  }

  /** Near the limit the JVM can collect garbage for many seconds before it gives up. */
  static boolean isNearlyFull() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() * 0.6) {
      return false;
    }
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      MemoryUsage survived = pool.getCollectionUsage();
      if (pool.getName().startsWith("Tenured") && survived.getUsed() > survived.getMax() * 0.97) {
        return true;
      }
    }
    return false;
  }

  /** Gives back what finished runs took. Call it when nothing refers to their loaders. */
  static void shrink() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() > GROWN_BYTES) {
      System.gc();
      if (runtime.totalMemory() - runtime.freeMemory() > GROWN_BYTES) {
        Supervisor.markSpent();
      }
    }
  }
}

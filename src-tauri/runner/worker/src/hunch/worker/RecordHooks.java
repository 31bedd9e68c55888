package hunch.worker;

import hunch.worker.record.Recorder;

/** What code calls once the service has prepared it for recording. Each value passes unchanged. */
public final class RecordHooks {
  private RecordHooks() {}

  /** Returns the new frame's depth, or 0 on a thread that is not being recorded. */
  public static int enter(Object self, int site) {
    Recorder recorder = Run.current().recorder;
    return recorder == null ? 0 : recorder.enter(self, site);
  }

  public static void made(Object self) {
    if (listening() instanceof Recorder recorder) {
      recorder.made(self);
    }
  }

  public static void leave(int depth) {
    if (depth > 0 && listening() instanceof Recorder recorder) {
      recorder.leave(depth);
    }
  }

  /** An exception has reached a handler: the student's own, or the one around each method. */
  public static void threw(Object thrown, int depth) {
    if (depth > 0 && listening() instanceof Recorder recorder) {
      recorder.threw((Throwable) thrown, depth);
    }
  }

  /** These four return a boolean so that they can stand in a loop's condition. */
  public static boolean step(int site) {
    if (listening() instanceof Recorder recorder) {
      recorder.step(site);
    }
    return true;
  }

  public static boolean loop(int site) {
    if (listening() instanceof Recorder recorder) {
      recorder.loop(site);
    }
    return true;
  }

  public static boolean round(int site) {
    if (listening() instanceof Recorder recorder) {
      recorder.round(site);
    }
    return true;
  }

  public static boolean ended(int site) {
    if (listening() instanceof Recorder recorder) {
      recorder.ended(site);
    }
    return true;
  }

  /** After a call that returns nothing. */
  public static boolean done(int site) {
    value(Recorder.NOTHING, site);
    return true;
  }

  public static Object value(Object value, int site) {
    if (listening() instanceof Recorder recorder) {
      recorder.value(value, site);
    }
    return value;
  }

  public static boolean value(boolean value, int site) {
    value((Object) value, site);
    return value;
  }

  public static char value(char value, int site) {
    value((Object) value, site);
    return value;
  }

  public static byte value(byte value, int site) {
    value((Object) value, site);
    return value;
  }

  public static short value(short value, int site) {
    value((Object) value, site);
    return value;
  }

  public static int value(int value, int site) {
    value((Object) value, site);
    return value;
  }

  public static long value(long value, int site) {
    value((Object) value, site);
    return value;
  }

  public static float value(float value, int site) {
    value((Object) value, site);
    return value;
  }

  public static double value(double value, int site) {
    value((Object) value, site);
    return value;
  }

  private static Recorder listening() {
    Recorder recorder = Run.current().recorder;
    return recorder != null && recorder.followsThisThread() ? recorder : null;
  }
}

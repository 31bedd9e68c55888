package hunch.worker;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** The JVM-wide settings that student code can change, put back after every run. */
final class JvmState {
  /** The process's real standard error. */
  static final PrintStream LOG = System.err;

  private static Properties properties;

  private JvmState() {}

  static void remember() {
    Locale.setDefault(Locale.US);
    properties = (Properties) System.getProperties().clone();
    restore();
  }

  static void restore() {
    // The real standard input and output carry the frames.
    System.setIn(InputStream.nullInputStream());
    System.setOut(LOG);
    System.setErr(LOG);
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(Locale.US);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
  }
}

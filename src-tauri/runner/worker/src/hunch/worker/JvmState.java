package hunch.worker;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** The JVM-wide settings that student code can change, put back after every run. */
final class JvmState {
  /** The process's real standard error. */
  static final PrintStream LOG = System.err;

  /** Stands in for the user's. It does not exist, and the guard refuses it. */
  static final Path HOME = Scratch.FOLDER.resolveSibling("home");

  private static Properties properties;

  private JvmState() {}

  static void remember() {
    Locale.setDefault(Locale.US);
    properties = (Properties) System.getProperties().clone();
    properties.setProperty("user.home", HOME.toString());
    properties.setProperty("user.name", "student");
    // On macOS, Java copies the network's settings into these.
    properties.keySet().removeIf(key -> key.toString().matches(".*[pP]roxy(Host|Port)s?"));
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

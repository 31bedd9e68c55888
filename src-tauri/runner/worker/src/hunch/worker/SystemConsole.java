package hunch.worker;

import java.io.Console;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Makes System.console() read typed lines and print to the transcript. */
final class SystemConsole {
  private SystemConsole() {}

  /** An empty shell: Console is sealed, and every call on one is replaced. */
  static Console instance() {
    try {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Field only = unsafe.getDeclaredField("theUnsafe");
      only.setAccessible(true);
      return (Console)
          unsafe.getMethod("allocateInstance", Class.class).invoke(only.get(null), Console.class);
    } catch (ReflectiveOperationException unavailable) {
      // Java itself gives null when there is no terminal.
      return null;
    }
  }

  static Object perform(String name, Object[] args) {
    if (args.length == 2) {
      System.out.printf((String) args[0], (Object[]) args[1]);
    } else if (args.length == 3) {
      System.out.printf((Locale) args[0], (String) args[1], (Object[]) args[2]);
    }
    return switch (name) {
      case "readLine" -> Streams.readLine(System.in);
      case "readPassword" ->
          Streams.readLine(System.in) instanceof String line ? line.toCharArray() : null;
      case "printf", "format" -> instance();
      case "writer" -> new PrintWriter(System.out, true);
      case "reader" -> new InputStreamReader(System.in, StandardCharsets.UTF_8);
      case "charset" -> StandardCharsets.UTF_8;
      case "isTerminal" -> true;
      default -> null;
    };
  }
}

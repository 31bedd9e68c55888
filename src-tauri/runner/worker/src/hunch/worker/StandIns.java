package hunch.worker;

import java.util.Arrays;

/** What happens instead of the calls whose rule is {@link Rule#REPLACED}. */
final class StandIns {
  private StandIns() {}

  /** For an instance method, {@code args} begins with the receiver. */
  static Object perform(Run run, String owner, String name, Object[] args) {
    if (owner.equals("javax/swing/JOptionPane")) {
      return Dialogs.show(run.terminal, name, args);
    }
    if (owner.equals("java/io/Console")) {
      return SystemConsole.perform(name, Arrays.copyOfRange(args, 1, args.length));
    }
    return switch (name) {
      case "exit" -> throw run.exit((int) args[args.length - 1]);
      case "console" -> SystemConsole.instance();
      case "readln" -> {
        // The real one would keep the first test's System.in for good.
        if (args.length == 1) {
          System.out.print(args[0]);
        }
        yield Streams.readLine(System.in);
      }
      case "addShutdownHook", "removeShutdownHook" -> false;
      case "getSystemClassLoader" -> run.loader;
      case "getSystemResource" -> run.loader.getResource((String) args[0]);
      case "getSystemResourceAsStream" -> run.loader.getResourceAsStream((String) args[0]);
      default -> throw new IllegalArgumentException("no stand-in for " + owner + "." + name);
    };
  }
}

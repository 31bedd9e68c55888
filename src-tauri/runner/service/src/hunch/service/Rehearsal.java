package hunch.service;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import hunch.common.Channel;
import java.io.File;
import java.util.List;
import java.util.Map;

/**
 * Typical requests. At build time the JVM records the classes that they use, and in a pause after
 * start-up they let it turn the compiler's busiest methods into machine code.
 */
final class Rehearsal {
  private static final String PROGRAM =
      """
      import java.util.*;

      /** Keeps coins. */
      public class Jar {
        enum Size { SMALL, LARGE }
        record Coin(int value) {}

        static final int LIMIT = 100;
        private final List<Coin> coins = new ArrayList<>();
        private int spare = 1;

        // Adds one coin.
        void add(int value) {
          if (value <= 0 || value > LIMIT) throw new IllegalArgumentException("bad " + value);
          coins.add(new Coin(value));
        }

        double total(int[] extra, Map<String, Integer> named) {
          double sum = coins.stream().mapToInt(coin -> coin.value()).sum();
          for (int each : extra) sum += each;
          for (int i = 0; i < spare; i++) sum = sum * 1.5;
          return sum;
        }

        public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          Jar jar = new Jar();
          int choice;
          do {
            System.out.printf("1. Add%n2. Quit%nChoice: ");
            choice = Integer.parseInt(in.nextLine());
            switch (choice) {
              case 1 -> jar.add(in.nextInt());
              default -> System.out.println("Bye " + args[0]);
            }
          } while (choice != 2);
        }
      }
      """;

  private static final String TEST =
      """
      import static java.util.Objects.requireNonNull;
      import com.google.gson.annotations.Since;

      /** Tests of {@code Jar}. */
      class JarTest {
        // Test case: one coin
        @Since(1.0) void addsOneCoin() throws Exception {
          // Arrange
          Jar jar = new Jar();
          Runnable act = () -> jar.add(5);
          double actual = jar.total(new int[] {1, 2}, java.util.Map.of("a", 1));
          requireNonNull(actual, "total");
        }
      }
      """;

  private static final Source JAR = new Source("Jar.java", PROGRAM, "", List.of("Jar"));
  private static final List<Source> TESTS =
      List.of(new Source("JarTest.java", TEST, "", List.of("JarTest")));

  private Rehearsal() {}

  static void perform(Service service) {
    ask(service, Map.of("op", "compile", "unit", unit("class Jar { int x = y; }")));
    compile(service, 0);
    ask(service, Map.of("op", "instrument", "unit", unit(PROGRAM)));
    ask(service, Map.of("op", "mutate", "unit", unit(PROGRAM), "limit", 20));
    int member = PROGRAM.indexOf("add(new");
    ask(service, Map.of("op", "complete", "unit", unit(PROGRAM), "offset", member));
    ask(service, Map.of("op", "define", "unit", unit(PROGRAM), "offset", member));
  }

  /** What a belief asks for. Each round has a text of its own, so that none is remembered. */
  static void compile(Service service, int round) {
    Unit unit = unit(PROGRAM + "\n".repeat(round));
    ask(service, Map.of("op", "compile", "unit", unit));
    ask(service, Map.of("op", "format", "source", TEST));
    ask(service, Map.of("op", "compileTests", "unit", unit, "tests", TESTS));
  }

  private static Unit unit(String text) {
    // Any jar will do to exercise the reading of jars.
    List<String> jars = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    return new Unit(JAR.path(), List.of(JAR.withText(text)), null, jars);
  }

  private static void ask(Service service, Map<String, ?> request) {
    JsonObject message = JsonParser.parseString(Channel.GSON.toJson(request)).getAsJsonObject();
    Channel.GSON.toJson(Channel.GSON.toJsonTree(service.answer(message)));
  }
}

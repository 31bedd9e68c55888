package hunch.service;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import hunch.common.Channel;
import java.io.File;
import java.util.List;
import java.util.Map;

/**
 * Typical requests, made once at build time so that the JVM can record the classes that they use.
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

  private Rehearsal() {}

  static void perform(Service service) {
    Source program = new Source("Jar.java", PROGRAM, "", List.of("Jar"));
    List<Source> tests = List.of(new Source("JarTest.java", TEST, "", List.of("JarTest")));
    // Any jar will do to exercise the reading of jars.
    List<String> jars = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    Unit unit = new Unit(program.path(), List.of(program), null, jars);
    Unit broken =
        new Unit(program.path(), List.of(program.withText("class Jar { int x = y; }")), null, jars);
    for (Map<String, ?> request :
        List.of(
            Map.of("op", "compile", "unit", broken),
            Map.of("op", "compile", "unit", unit),
            Map.of("op", "compileTests", "unit", unit, "tests", tests),
            Map.of("op", "mutate", "unit", unit, "limit", 20),
            Map.of("op", "format", "source", TEST))) {
      JsonObject message = JsonParser.parseString(Channel.GSON.toJson(request)).getAsJsonObject();
      Channel.GSON.toJson(Channel.GSON.toJsonTree(service.answer(message)));
    }
  }
}

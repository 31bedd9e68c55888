package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The same saved tests have to pass in the worker and in one plain JVM. */
class SavedTestsTest {
  private static final String STUDENT =
      """
      import java.util.*;
      int base = 10;
      void main() { IO.println("Hello, " + IO.readln("Name? ") + "!"); }
      private int cube(int n) { return n * n * n; }
      static int count(String[] words) { return words == null ? -1 : words.length; }
      void refuse() throws java.io.IOException { throw new java.io.IOException(); }
      """;

  private static final String OTHERS =
      """
      import java.util.*;
      class Doubler {
        static final Scanner IN = new Scanner(System.in);
        public static void main(String[] args) { System.out.println(2 * IN.nextInt()); IN.close(); }
      }
      class Reopener {
        static void main() { new Scanner(System.in).close(); new Scanner(System.in).next(); }
      }
      class Later {
        static void main(String[] args) {
          new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(20_000_000); System.out.println(args[0]); }).start();
        }
      }
      class Quiz {
        private enum Level { EASY }
        private final Scanner in = new Scanner(System.in);
        private String made;
        Quiz() {}
        private Quiz(long n) { made = "long"; }
        private Quiz(double n) { made = "double"; }
        private Quiz(Object n) { made = "object"; }
        int ask() { return in.nextInt() + new Scanner(System.in).nextInt(); }
      }
      """;

  private static final String FIVE =
      """
      import static org.junit.jupiter.api.Assertions.*;
      import org.junit.jupiter.api.*;
      @org.junit.jupiter.api.extension.ExtendWith(FreshStart.class)
      class FiveTest {
        private Object[] streams;
        @BeforeEach void remember() { streams = new Object[] {System.in, System.out, System.err}; }
        @AfterEach void restored() { assertArrayEquals(streams, new Object[] {System.in, System.out, System.err}); }
        static void check(String program, String typed, String printed) {
          TestConsole console = TestConsole.typing(typed, "spare");
          console.runProgram(program, typed);
          console.assertPrinted(printed);
        }
        @Test void staticScanner() { check("Doubler", "21", "42"); }
        @Test void staticScannerAgain() { check("Doubler", "8", "16"); }
        @Test void readln() { check("Student", "Ada", "hello ada"); }
        @Test void readlnAgain() { check("Student", "Bo", "hello bo"); }
        @Test void otherThread() { check("Later", "late", "late"); }
        @Test void closedStaysClosed() {
          assertThrows(java.util.NoSuchElementException.class, () -> check("Reopener", "a", "a"));
        }
        @Test void scannerFromConstructor() {
          TestConsole console = TestConsole.typing("1", "2");
          Quiz quiz = new Quiz();
          int actual = console.call(() -> quiz.ask());
          assertEquals(3, actual);
        }
        @Test void numbers() {
          TestConsole console = TestConsole.typing();
          console.run(() -> System.out.println("1 gives 22.857"));
          console.assertPrintedAbout("22.86");
          assertThrows(AssertionError.class, () -> console.assertPrintedAbout("22.85"));
          assertEquals(22.857, console.lastNumber());
        }
        @Test void hidden() {
          Object student = Hidden.make("Student");
          assertEquals(27, Hidden.call(student, "cube(int)", 3));
          assertEquals(10, Hidden.field(student, "base"));
          assertEquals(2, Hidden.callStatic("Student", "count(String[])", (Object[]) new String[2]));
          assertEquals(-1, Hidden.callStatic("Student", "count(String[])", (Object[]) null));
          assertThrows(java.io.IOException.class, () -> Hidden.call(student, "refuse()"));
          assertThrows(AssertionError.class, () -> Hidden.call(student, "cube(long)", 3L));
          assertEquals("long", Hidden.field(Hidden.make("Quiz", 1), "made"));
          assertEquals("double", Hidden.field(Hidden.make("Quiz", 1f), "made"));
          assertEquals("object", Hidden.field(Hidden.make("Quiz", "1"), "made"));
          assertEquals("EASY", Hidden.constant("Quiz$Level", "EASY").toString());
        }
      }
      """;

  private static final String FOUR =
      """
      import org.junit.*;
      @org.junit.runner.RunWith(FreshStart4.class)
      public class FourTest {
        @Test public void staticScanner() { FiveTest.check("Doubler", "2", "4"); }
        @Test public void staticScannerAgain() { FiveTest.check("Doubler", "3", "6"); }
        @Test(expected = AssertionError.class) public void wrong() { FiveTest.check("Student", "Cy", "Di"); }
      }
      """;

  private static final Map<String, String> TESTS =
      Map.of("FiveTest.java", FIVE, "FourTest.java", FOUR, "Others.java", OTHERS);
  private static final int TEST_COUNT = 12;

  @Test
  void inTheWorker() throws IOException {
    List<Result> results =
        new Exercise(STUDENT)
            .runTests(TESTS, List.of(new TestId("FiveTest", null), new TestId("FourTest", null)));
    Exercise.assertPassed(results);
    assertEquals(TEST_COUNT, results.size());
  }

  @Test
  void withTheConsoleLauncher() throws IOException, InterruptedException {
    Path student = new Exercise(STUDENT).classes;
    Path tests = Javac.compile(TESTS, student, Javac.helperClasses());
    String classpath = Javac.join(Stream.of(student, tests, Javac.helperClasses()));
    Process launcher =
        new ProcessBuilder(
                Worker.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Javac.JUNIT.toString(),
                "execute",
                "-cp",
                classpath,
                "-c",
                "FiveTest",
                "-c",
                "FourTest")
            .redirectErrorStream(true)
            .start();
    launcher.getOutputStream().close();
    String report = new String(launcher.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, launcher.waitFor(), report);
    assertTrue(report.contains(TEST_COUNT + " tests successful"), report);
  }
}

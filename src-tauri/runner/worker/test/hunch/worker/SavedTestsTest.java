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
      class Helpers {
        static int share(int people) { new Thread(() -> System.out.println(6 / people)).start(); return 1; }
        static java.util.concurrent.ExecutorService pool = java.util.concurrent.Executors.newFixedThreadPool(1);
        static void pool() { pool.execute(() -> System.out.println("pooled")); }
        static void timer() { new Timer().schedule(new TimerTask() { public void run() { throw new IllegalStateException(); } }, 30); }
        static void handled() {
          Thread thread = new Thread(() -> { throw new IllegalStateException(); });
          thread.setUncaughtExceptionHandler((which, thrown) -> System.out.println("handled"));
          thread.start();
        }
        static void main(String[] args) { System.out.println(args[0] == "go" ? "same" : "other"); }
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
        @Test void threads() {
          TestConsole console = TestConsole.typing();
          assertEquals(1, console.call(() -> Helpers.share(2)));
          console.assertPrintedExactly("3");
          assertThrows(ArithmeticException.class, () -> console.call(() -> Helpers.share(0)));
          assertThrows(IllegalStateException.class, () -> console.run(Helpers::timer));
          console.run(Helpers::pool);
          console.run(Helpers::handled);
          Helpers.pool.shutdown();
          console.assertPrintedLine("pooled");
          console.assertPrintedLine("handled");
        }
        @Test void argumentsAreNoLiterals() { check("Helpers", "go", "other"); }
        @Test void aStackTraceIsNoResult() {
          TestConsole console = TestConsole.typing();
          console.run(() -> new IllegalStateException("too 7", new Error("big 8")).printStackTrace());
          console.assertNotPrinted("7");
          console.assertNotPrinted("big");
          assertThrows(AssertionError.class, console::lastNumber);
          assertThrows(AssertionError.class, console::assertPrintedNothing);
        }
        @Test void exactOutput() {
          TestConsole console = TestConsole.typing();
          console.run(() -> System.out.println("Total:  12"));
          assertEquals(12, console.numberBeside("total"));
          console.assertNotPrintedBeside("total", "2");
          console.assertNotPrintedLine("Total:");
          console.assertNotPrintedAsWritten("total");
          String message = assertThrows(AssertionError.class, () -> console.assertPrintedAsWritten("Total: 12")).getMessage();
          assertTrue(message.endsWith("<Total:·12> but was: <Total:··12>"), message);
        }
        @Test void examples() {
          assertEquals(java.util.List.of(0, 1, -1, 2), TestExamples.ints().subList(0, 4));
          assertEquals(java.util.List.of(3, 4, 5), TestExamples.ints(3, 5));
          assertEquals(java.util.List.of(), TestExamples.ints(5, 3));
          assertEquals(10_000, TestExamples.ints(1, 10_000).size());
          var wide = TestExamples.few(TestExamples.ints(Integer.MIN_VALUE, Integer.MAX_VALUE), 12);
          assertTrue(wide.size() == 12 && wide.containsAll(java.util.List.of(0, 1, Integer.MIN_VALUE, Integer.MAX_VALUE)), "" + wide);
          assertTrue(TestExamples.longs(Long.MIN_VALUE, Long.MAX_VALUE).contains(Long.MAX_VALUE));
          var narrow = TestExamples.doubles(0.25, 0.5);
          assertTrue(narrow.size() > 2 && narrow.stream().allMatch(x -> x >= 0.25 && x <= 0.5));
          assertTrue(TestExamples.doubles().containsAll(java.util.List.of(0.0, 0.1, -1.5, 1000.0)));
          assertEquals(26, TestExamples.chars('a', 'z').size());
          assertEquals("", TestExamples.strings().get(0));
          assertEquals(TestExamples.stringLists(), TestExamples.stringLists());
          assertEquals(0, TestExamples.intArrays().get(0).length);
          assertArrayEquals(new double[] {0}, TestExamples.doubleArrays().get(1));
          assertArrayEquals(new int[][] {{0}}, TestExamples.intGrids().get(0));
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
  private static final int TEST_COUNT = 17;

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

package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import hunch.common.Channel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuiteTest {
  private static final String IMPORTS =
      "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
          + " import java.nio.file.*; import java.util.*;";
  private static final String BY_NAME = "@TestMethodOrder(MethodOrderer.MethodName.class) ";

  private final Path project = Javac.newFolder();
  private final Path resources = Javac.newFolder();
  private final List<String> dataFiles = new ArrayList<>();
  private Map<String, String> replaced = Map.of();
  private Path folder;
  private long timeoutMs = 10_000;
  private final Set<TestId> finished = new HashSet<>();
  private boolean record;
  private boolean cards;
  private SuiteOp.Done done;

  private static Path compile(String source) throws IOException {
    return Javac.compile(Map.of("All.java", IMPORTS + source), Javac.helperClasses());
  }

  /** Each is a class, or {@code Class#method}. */
  private List<Outcome> run(String... tests) throws IOException {
    List<TestId> ids =
        Stream.of(tests)
            .map(test -> test.split("#"))
            .map(parts -> new TestId(parts[0], parts.length > 1 ? parts[1] : null))
            .toList();
    Code code = new Code(replaced, null, null, project.toString(), dataFiles);
    List<String> roots = List.of(resources.toString());
    Worker worker = Worker.shared();
    worker.send(
        "suite",
        new SuiteOp.Request(
            code, null, folder.toString(), roots, ids, finished, timeoutMs, record, cards));
    List<Outcome> outcomes = new ArrayList<>();
    done =
        worker.await(
            "outcome",
            outcome -> outcomes.add(Channel.GSON.fromJson(outcome, Outcome.class)),
            SuiteOp.Done.class);
    if (done.spent()) {
      worker.close();
    }
    return outcomes;
  }

  private void check(String tests, String expected) throws IOException {
    assertEquals(expected, lines(tests));
    assertFalse(done.spent());
  }

  private String lines(String tests) throws IOException {
    return run(tests.split(" ")).stream().map(SuiteTest::line).collect(Collectors.joining());
  }

  private static String line(Outcome outcome) {
    return "%s#%s %s%s\n"
        .formatted(
            outcome.className(),
            outcome.method(),
            outcome.status().name().toLowerCase(Locale.ROOT),
            outcome.message() == null ? "" : ": " + outcome.message())
        // Which limit of time comes first depends on how busy the computer is.
        .replaceAll(" \\(\\d+ ms\\)", "");
  }

  @Test
  void saysWhyEachTestOrClassDidNotPass() throws IOException {
    folder =
        compile(
            BY_NAME
                + """
                class T {
                  @org.junit.jupiter.params.ParameterizedTest
                  @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2, 3})
                  void cases(int n) { assertEquals(1, n); }
                  @Test void crashes() { throw new IllegalStateException("no", new Error("root")); }
                  @Disabled("later") @Test void disabled() {}
                  @Test void passes() {}
                  @AfterAll static void close() { fail("left open"); }
                }
                class Gone {}
                class Orphan extends Gone { @Test void test() {} }
                class Plain {}
                """);
    Files.delete(folder.resolve("Gone.class"));
    check(
        "Orphan Plain T",
        """
        Orphan# failed: java.lang.NoClassDefFoundError: Gone, caused by \
        java.lang.ClassNotFoundException: Gone
        T#cases failed: [2] 2: expected: <1> but was: <2>
        T#crashes failed: java.lang.IllegalStateException: no, caused by java.lang.Error: root
        T#disabled skipped: later
        T#passes passed
        T# failed: left open
        """);
  }

  @Test
  void aStoppedTestTakesNothingFromTheOthers() throws IOException {
    folder =
        compile(
            BY_NAME
                + """
                class T {
                  static int count;
                  @BeforeEach void count() { count++; }
                  @Test void endless() { System.setOut(null); while (true) {} }
                  @Test void exits() { System.exit(3); }
                  @Test void halts() { Runtime.getRuntime().halt(0); }
                  @Test void hangs() throws Exception { Thread.currentThread().join(); }
                  @Test void later() throws Exception { System.out.print("x".repeat(100_000)); Thread.sleep(400); assertEquals(5, count); }
                  @Test void wordy() { throw new Error() { public String toString() { while (true) {} } }; }
                  @Test void yields() {}
                }
                class U {
                  @BeforeAll static void open() { while (true) {} }
                  @Test void unreached() {}
                }
                """);
    timeoutMs = 300;
    check(
        "T U",
        """
        T#endless stopped: It ran out of time in the loop at All.java:4
        T#exits failed: It called System.exit(3) before the test had its answer
        T#halts stopped: It tried to halt Java (Runtime.halt) at All.java:6
        T#hangs stopped: It ran out of time at All.java:7
        T#later passed
        T#wordy failed: T$1
        T#yields passed
        U#unreached stopped: It ran out of time in the loop at All.java:13
        """);
  }

  @Test
  void aTestGetsTheTimeThatItAsksFor() throws IOException {
    String five =
        """
        class Work {
          static void hard() {
            long start = System.nanoTime();
            while (System.nanoTime() - start < 900_000_000L) {}
          }
        }
        @Timeout(60) class Whole { @Nested class In { @Test void test() { Work.hard(); } } }
        class Asserted { @Test void test() { assertTimeout(java.time.Duration.ofMinutes(1), Work::hard); } }
        class Endless { @Test @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void test() { while (true) {} } }
        """;
    String four =
        "public class Four { @org.junit.Test(timeout = 60_000) public void test() { Work.hard(); }"
            + " }";
    folder = Javac.compile(Map.of("All.java", IMPORTS + five, "Four.java", four));
    timeoutMs = 300;
    check(
        "Whole Asserted Four Endless",
        """
        Whole$In#test passed
        Asserted#test passed
        Four#test passed
        Endless#test stopped: It ran out of time in the loop at All.java:9
        """);
  }

  @Test
  void aTestThatSpoilsTheWorkerLeavesTheRestToAnother() throws IOException {
    folder =
        compile(
            BY_NAME
                + """
                class T {
                  static List<byte[]> kept = new ArrayList<>();
                  @Test void first() { try { throw new OutOfMemoryError(); } catch (Error passedOn) {} }
                  @Test void hoards() { while (true) kept.add(new byte[1 << 20]); }
                  @Test void locks() { new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }
                  @Test void rest() {}
                }
                """);
    List<String> workers = new ArrayList<>();
    do {
      List<Outcome> outcomes = run("T");
      outcomes.forEach(outcome -> finished.add(outcome.test()));
      workers.add(outcomes.stream().map(it -> it.method() + " " + it.status()).toList().toString());
      timeoutMs = 300;
    } while (done.spent());
    assertEquals(
        List.of("[first PASSED, hoards STOPPED]", "[locks STOPPED]", "[rest PASSED]"), workers);
  }

  @Test
  void hunchsOwnTestsStayIndependent() throws IOException {
    String tests = "{ @Test void a() { assertEquals(1, ++Count.n); } @Test void b() { a(); } }";
    folder =
        compile(
            "class Count { static int n; } class Before { @Test void a() { Count.n++; } }"
                + " class Since { @Test void a() { assertEquals(1, Count.n); } }"
                + (BY_NAME + "class Cards" + tests)
                + (BY_NAME + "@org.junit.jupiter.api.extension.ExtendWith(FreshStart.class)")
                + ("class Fresh" + tests));
    copyHelpers();
    check(
        "Before Fresh Since", "Before#a passed\nFresh#a passed\nFresh#b passed\nSince#a passed\n");
    cards = true;
    check("Cards", "Cards#a passed\nCards#b passed\n");
  }

  @Test
  void recordsTheMethodsThatEachTestRanAndSeesChangedClasses() throws IOException {
    String source =
        """
        class Shop {
          static Runnable later = () -> {};
          static Runnable nested() { Runnable[] made = {null}; ((Runnable) () -> made[0] = () -> {}).run(); return made[0]; }
          static class Till { int total() { return %d; } void unused() {} }
        }
        class T {
          static Runnable kept;
          @BeforeEach void setUp() {}
          @Test void keeps() { kept = Shop.nested(); }
          @Test void lambdas() { kept.run(); Shop.later.run(); }
          @Test void total() { assertEquals(1, new Shop.Till().total()); }
        }
        """;
    folder = compile(source.formatted(1));
    assertEquals(List.of(), run("T#total").getFirst().touched());
    record = true;
    assertEquals(
        List.of(
            "Shop#<clinit> Shop#nested T#<init> T#keeps T#setUp",
            "Shop$Till#<init> Shop$Till#total T#<init> T#setUp T#total",
            "Shop#<clinit> Shop#nested T#<init> T#lambdas T#setUp"),
        run("T#keeps", "T#total", "T#lambdas").stream()
            .map(outcome -> String.join(" ", outcome.touched()))
            .toList());
    Files.copy(
        compile(source.formatted(2)).resolve("Shop$Till.class"),
        folder.resolve("Shop$Till.class"),
        StandardCopyOption.REPLACE_EXISTING);
    check("T#total", "T#total failed: expected: <1> but was: <2>\n");
  }

  @Test
  void classesInTheRequestReplaceThoseInTheFolder() throws IOException {
    String source = "class T { @Test void one() { assertEquals(1, %d); } }";
    folder = compile(source.formatted(1));
    byte[] bug = Files.readAllBytes(compile(source.formatted(2)).resolve("T.class"));
    replaced = Map.of("T", Base64.getEncoder().encodeToString(bug));
    check("T#one", "T#one failed: expected: <1> but was: <2>\n");
    replaced = Map.of();
    check("T#one", "T#one passed\n");
  }

  @Test
  void resourcesAndDataFilesAreFoundAndLeftUnchanged() throws IOException {
    Files.writeString(resources.resolve("words.txt"), "resource");
    Files.writeString(
        resources.resolve("junit-platform.properties"),
        "junit.jupiter.testmethod.order.default=org.junit.jupiter.api.MethodOrderer$MethodName");
    Files.writeString(Files.createDirectory(project.resolve("src")).resolve("data.txt"), "one");
    dataFiles.add("src/data.txt");
    folder =
        compile(
            """
            class T {
              static final Path DATA = Path.of("src/data.txt");
              static Path words() throws Exception { return Path.of(T.class.getResource("/words.txt").toURI()); }
              @Test void overwrites() throws Exception { Files.writeString(words(), ""); }
              @Test void reads() throws Exception { assertEquals("one", Files.readString(DATA)); }
              @Test void resource() throws Exception { assertEquals("resource", Files.readString(words())); }
              @Test void scribbles() throws Exception { Files.writeString(DATA, "two"); }
              @Test void sees() throws Exception { assertEquals("two", Files.readString(DATA)); }
            }
            """);
    assertEquals(
        List.of(
            "overwrites STOPPED",
            "reads PASSED",
            "resource PASSED",
            "scribbles PASSED",
            "sees PASSED"),
        run("T").stream().map(it -> it.method() + " " + it.status()).toList());
    check("T#reads", "T#reads passed\n");
  }

  @Test
  void savedTestsKeepTheirConsole() throws IOException {
    folder =
        compile(
            """
            class T {
              @Test void leaves() {
                TestConsole console = TestConsole.typing("Ada");
                console.run(() -> { System.out.println("Bye " + new Scanner(System.in).next()); System.exit(0); });
                console.assertPrinted("Bye Ada");
              }
            }
            """);
    copyHelpers();
    check("T", "T#leaves passed\n");
  }

  private void copyHelpers() throws IOException {
    try (Stream<Path> helpers = Files.list(Javac.helperClasses())) {
      for (Path helper : helpers.toList()) {
        Files.copy(helper, folder.resolve(helper.getFileName()));
      }
    }
  }
}

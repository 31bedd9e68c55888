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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuiteTest {
  private static final String IMPORTS =
      "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
          + " import java.nio.file.*; import java.util.*;";

  private final Path project = Javac.newFolder();
  private final Path resources = Javac.newFolder();
  private final List<String> dataFiles = new ArrayList<>();
  private Map<String, String> replaced = Map.of();
  private Path folder;
  private long timeoutMs = 10_000;
  private boolean record;
  private SuiteOp.Done done;

  private static Path compile(String source) throws IOException {
    return Javac.compile(Map.of("All.java", IMPORTS + source), Javac.helperClasses());
  }

  /** Each test is written as {@code Class#method}. */
  private List<Outcome> run(String... tests) throws IOException {
    List<TestId> ids =
        Stream.of(tests).map(test -> new TestId(test.split("#")[0], test.split("#")[1])).toList();
    Code code = new Code(replaced, null, null, project.toString(), dataFiles);
    Worker worker = Worker.shared();
    worker.send(
        "suite",
        new SuiteOp.Request(
            code, folder.toString(), List.of(resources.toString()), ids, timeoutMs, record));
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

  /** Runs the test that each line names, and expects that line of it. */
  private void check(String expected) throws IOException {
    String[] tests = expected.lines().map(line -> line.split(" ")[0]).toArray(String[]::new);
    assertEquals(expected, run(tests).stream().map(SuiteTest::line).collect(Collectors.joining()));
    assertFalse(done.spent());
  }

  private static String line(Outcome outcome) {
    return "%s#%s %s%s\n"
        .formatted(
            outcome.className(),
            outcome.method(),
            outcome.status().name().toLowerCase(Locale.ROOT),
            outcome.message() == null ? "" : ": " + outcome.message());
  }

  @Test
  void runsEveryKindOfTestInTheOrderGiven() throws IOException {
    folder =
        Javac.compile(
            Map.of(
                "All.java",
                IMPORTS
                    + """
                    abstract class Base { @Test void inherited() {} }
                    class Five extends Base {
                      @Test void twice() {}
                      @Test void twice(TestInfo info) { fail("the overload"); }
                      @org.junit.jupiter.params.ParameterizedTest
                      @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2})
                      void cases(int n) { assertEquals(1, n); }
                      @RepeatedTest(2) void repeated() {}
                      @TestFactory List<DynamicTest> made() {
                        return List.of(DynamicTest.dynamicTest("one", () -> {}));
                      }
                      @Test void crashes() { throw new IllegalStateException("no", new Error("root")); }
                      @Disabled("later") @Test void disabled() {}
                      void helper() {}
                      @Nested class In { @Test void nested() {} }
                    }
                    class Gone {}
                    class Orphan extends Gone { @Test void test() {} }
                    """,
                "Four.java",
                """
                @org.junit.runner.RunWith(org.junit.runners.Parameterized.class)
                public class Four {
                  @org.junit.runners.Parameterized.Parameters
                  public static Object[] data() { return new Object[] {1, 2}; }
                  @org.junit.runners.Parameterized.Parameter public int n;
                  @org.junit.Test(timeout = 1) public void slow() throws Exception { Thread.sleep(20); }
                  @org.junit.Test public void odd() { org.junit.Assert.assertEquals(1, n); }
                  public static class Plain {
                    @org.junit.Test public void test() {}
                    public void helper() {}
                  }
                }
                """));
    Files.delete(folder.resolve("Gone.class"));
    check(
        """
        Five$In#nested passed
        Four#slow passed
        Five#twice failed: the overload
        Four#odd failed: odd[1]: expected:<1> but was:<2>
        Five#cases failed: [2] 2: expected: <1> but was: <2>
        Five#repeated passed
        Five#made passed
        Five#inherited passed
        Five#crashes failed: java.lang.IllegalStateException: no, caused by java.lang.Error: root
        Five#disabled skipped: later
        Base#inherited skipped: JUnit found no such test
        Five#helper skipped: JUnit found no such test
        Five#absent skipped: JUnit found no such test
        Four$Plain#helper skipped: JUnit found no such test
        Four$Plain#test passed
        Absent#test failed: java.lang.ClassNotFoundException: Absent
        Orphan#test failed: java.lang.NoClassDefFoundError: Gone, caused by \
        java.lang.ClassNotFoundException: Gone
        """);
  }

  @Test
  void classesAreSharedButOrderIsNeverBlamed() throws IOException {
    folder =
        compile(
            """
            class T {
              static int count;
              @Test void first() { assertEquals(1, ++count); }
              @Test void second() { assertEquals(2, ++count); }
              @Test void broken() { fail("count " + count); }
            }
            """);
    check(
        """
        T#first passed
        T#broken failed: count 0
        T#second passed
        T#first passed
        T#second passed
        """);
  }

  @Test
  void limitsAndGuardsHoldButPrintingAndSleepingAreFree() throws IOException {
    folder =
        compile(
            """
            class T {
              static boolean locked;
              @Test void endless() { locked = true; try { while (true) {} } finally { locked = false; } }
              @Test void unlocked() { while (locked) {} }
              @Test void halts() { Runtime.getRuntime().halt(0); }
              @Test void exits() { System.exit(3); }
              @Test void chatty() { System.out.print("x".repeat(100_000)); }
              @Test void sleepy() throws Exception { Thread.sleep(700); }
              @Test void wordy() { throw new Error() { public String toString() { return "y".repeat(900); } }; }
            }
            """);
    assertEquals("y".repeat(499) + "…", run("T#wordy").getFirst().message());
    timeoutMs = 500;
    check(
        """
        T#endless stopped: It ran out of time (500 ms) in the loop at All.java:3
        T#unlocked passed
        T#halts stopped: It tried to halt Java (Runtime.halt) at All.java:5
        T#exits failed: It called System.exit(3) before the test had its answer
        T#chatty passed
        T#sleepy passed
        """);
  }

  @Test
  void memoryThatEarlierTestsHoldIsNotBlamed() throws IOException {
    folder =
        compile(
            """
            class T {
              static List<byte[]> kept = new ArrayList<>();
              @Test void hoards() { for (int i = 0; i < 100; i++) kept.add(new byte[1 << 20]); }
              @Test void pretends() { try { throw new OutOfMemoryError(); } catch (Error passedOn) {} }
              @Test void hides() { try { kept.add(new byte[1 << 30]); } catch (Error full) {} }
            }
            """);
    List<Outcome> outcomes = new ArrayList<>();
    while (outcomes.size() < 4) {
      outcomes.addAll(run("T#hoards ".repeat(4 - outcomes.size()).split(" ")));
      assertEquals(4 - outcomes.size(), done.remaining().size());
    }
    assertEquals(
        "T#hoards passed\n".repeat(4),
        outcomes.stream().map(SuiteTest::line).collect(Collectors.joining()));
    check("T#pretends passed\n");
    assertEquals(Result.Status.STOPPED, run("T#hides").getFirst().status());
  }

  @Test
  void aSpentWorkerHandsBackTheRest() throws IOException {
    folder =
        compile(
            """
            class T {
              static java.util.concurrent.Executor pool = java.util.concurrent.Executors.newFixedThreadPool(1);
              @Test void leaks() { pool.execute(() -> {}); }
            }
            """);
    assertEquals(1, run("T#leaks", "T#next").size());
    assertEquals(new SuiteOp.Done(true, List.of(new TestId("T", "next"))), done);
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
    check("T#total failed: expected: <1> but was: <2>\n");
  }

  @Test
  void classesInTheRequestReplaceThoseInTheFolder() throws IOException {
    String source = "class T { @Test void one() { assertEquals(1, %d); } }";
    folder = compile(source.formatted(1));
    byte[] bug = Files.readAllBytes(compile(source.formatted(2)).resolve("T.class"));
    replaced = Map.of("T", Base64.getEncoder().encodeToString(bug));
    check("T#one failed: expected: <1> but was: <2>\n");
    replaced = Map.of();
    check("T#one passed\n");
  }

  @Test
  void resourcesAndDataFilesAreFoundUnchanged() throws IOException {
    Files.writeString(resources.resolve("words.txt"), "resource");
    Path data = Files.createDirectory(project.resolve("src")).resolve("data.txt");
    Files.writeString(data, "one");
    dataFiles.add("src/data.txt");
    folder =
        compile(
            """
            class T {
              static final Path DATA = Path.of("src/data.txt");
              static Object copy;
              static Object made() throws Exception { return Files.getAttribute(DATA, "creationTime"); }
              @Test void resource() throws Exception {
                assertEquals("resource", Files.readString(Path.of(T.class.getResource("/words.txt").toURI())));
                assertNotNull(T.class.getResource("T.class"));
              }
              @Test void overwrites() throws Exception {
                Files.writeString(Path.of(T.class.getResource("/words.txt").toURI()), "");
              }
              @Test void scribbles() throws Exception {
                Files.writeString(DATA, "two");
                Files.createFile(Path.of("src/note.txt"));
              }
              @Test void reads() throws Exception {
                assertFalse(Files.exists(Path.of("src/note.txt")));
                assertEquals("one", Files.readString(DATA));
                copy = made();
              }
              @Test void temporary(@org.junit.jupiter.api.io.TempDir Path folder) throws Exception {
                Files.writeString(folder.resolve("a"), "a");
              }
              @Test void sameCopy() throws Exception { assertEquals(copy, made()); }
            }
            """);
    check(
        """
        T#resource passed
        T#scribbles passed
        T#reads passed
        T#temporary passed
        T#sameCopy passed
        """);
    assertEquals(Result.Status.STOPPED, run("T#overwrites").getFirst().status());
    Files.writeString(data, "three");
    check("T#reads failed: expected: <one> but was: <three>\n");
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
    try (Stream<Path> helpers = Files.list(Javac.helperClasses())) {
      for (Path helper : helpers.toList()) {
        Files.copy(helper, folder.resolve(helper.getFileName()));
      }
    }
    check("T#leaves passed\n");
  }
}

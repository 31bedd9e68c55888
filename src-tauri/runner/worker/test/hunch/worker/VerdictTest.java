package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static Exercise exercise;

  @BeforeAll
  static void compile() throws IOException {
    exercise =
        new Exercise(
            """
            import java.util.*;
            public class Student {
              static int calls;
              static int count() { return ++calls; }
              static int share(int total, int people) {
                int rest = total - 1;
                int each = rest / people;
                return each + 1;
              }
              static String sign(int n) {
                if (n < 0) {
                  throw new IllegalArgumentException("below zero");
                }
                return new String(n == 0 ? "zero" : "plus");
              }
              static int forever(int n) { return 1 + forever(n + 1); }
              static void sure(int n) { assert n > 0 : "not positive"; }
              static int roll() { return new Random().nextInt(6); }
              static int seeded() { return new Random(1).nextInt(6); }
              static double referred() { java.util.function.DoubleSupplier s = Math::random; return s.getAsDouble(); }
              static Object today() { return java.time.LocalDate.now(); }
              enum Colour { RED }
              static class Noisy {
                int described;
                public String toString() { System.out.println("noise"); return "noisy " + ++described; }
              }
              static class Endless { public String toString() { while (true) {} } }
              static class Broken { static int value = Integer.parseInt("x"); }
            }
            """);
  }

  @Test
  void aWrongBeliefFailsWithTheActualValue() throws IOException {
    Result result =
        exercise.run("int actual = Student.share(9, 2); assertEquals(4, actual);").getFirst();
    Exercise.assertStatus(Result.Status.FAILED, result);
    assertEquals("expected: <4> but was: <5>", result.assertion());
    assertEquals("5", result.actual().get("text").getAsString());
    assertNull(result.thrown());
  }

  @Test
  void nothingLeaksFromOneTestToTheNext() throws IOException {
    String body =
        """
        assertEquals(1, Student.count());
        assertEquals("1.5", String.format("%.1f", 1.5));
        assertNull(System.getProperty("left"));
        assertTrue(Boolean.getBoolean("hunch.worker"));
        assertEquals(-1, System.in.read());
        System.out.print("é");
        Locale.setDefault(Locale.GERMANY);
        System.setProperty("left", "over");
        System.in.close();
        System.out.close();
        """;
    List<Result> results = exercise.run(body, body);
    Exercise.assertPassed(results);
    assertEquals("out:é", Exercise.sketch(results.getLast().transcript()));
  }

  @Test
  void exceptionsAreReportedAtTheStudentsLine() throws IOException {
    List<Result> results =
        exercise.run(
            "Student.share(1, 0);",
            "assertThrows(IllegalArgumentException.class, () -> Student.sign(-1));",
            "assertThrows(IllegalStateException.class, () -> Student.sign(-1));",
            "Student.forever(0);",
            "Student.sure(0);",
            "int actual = Student.Broken.value;");
    assertEquals(
        List.of(
            "FAILED ArithmeticException " + exercise.lineOf("rest / people"),
            "PASSED IllegalArgumentException " + exercise.lineOf("below zero"),
            "FAILED IllegalArgumentException " + exercise.lineOf("below zero"),
            "FAILED StackOverflowError " + exercise.lineOf("1 + forever"),
            "FAILED AssertionError " + exercise.lineOf("not positive"),
            "FAILED NumberFormatException " + exercise.lineOf("class Broken")),
        results.stream()
            .map(
                result ->
                    result.status()
                        + " "
                        + result.thrown().className().replace("java.lang.", "")
                        + " "
                        + result.thrown().line())
            .toList());
    assertNull(results.getFirst().assertion());
    assertEquals(
        "java.lang.ArithmeticException: / by zero\n\tat Student.share(Student.java:7)",
        results.getFirst().thrown().trace());
  }

  @Test
  void actualIsEncodedAsItWasWhenStored() throws IOException {
    List<Result> results =
        exercise.run(
            "int[][] actual = {{1}, {}}; actual[0][0] = 2;",
            "Object actual = Map.of('k', Arrays.asList(true, null, Student.Colour.RED, \"t\"));",
            "double actual; actual = 1; actual = 0.0 / 0;",
            "Student.Noisy actual = new Student.Noisy(); assertEquals(0, actual.described);",
            "Object actual = new Student.Endless();",
            "int[] actual = new int[1_000_000];",
            "List<Object> loop = new ArrayList<>(); loop.add(loop); Object actual = loop;");
    Exercise.assertPassed(results);
    assertEquals(
        List.of(
            "{kind:items,items:[{kind:items,items:[{kind:number,text:1}]},{kind:items,items:[]}]}",
            "{kind:entries,entries:[[{kind:char,text:k},{kind:items,items:[{kind:bool,value:true},"
                + "{kind:null},{kind:constant,name:RED},{kind:text,text:t}]}]]}",
            "{kind:number,text:NaN}",
            "{kind:other,text:noisy 1}",
            "{kind:other,text:Endless}",
            "{kind:other,text:" + ("[" + "0, ".repeat(700)).substring(0, 2000) + "…}",
            "{kind:other,text:[(itself)]}"),
        results.stream().map(result -> result.actual().toString().replace("\"", "")).toList());
    assertEquals(List.of(), results.get(3).transcript());
    assertEquals(Coverage.Status.MISSED, statusOf(results.get(3).coverage(), "noise"));
  }

  @Test
  void chanceAndTheClockAreNoticed() throws IOException {
    List<Result> results =
        exercise.run(
            "Student.roll();", "Student.seeded();", "Student.referred();", "Student.today();");
    assertEquals(List.of(true, false, true, true), results.stream().map(Result::varied).toList());
  }

  @Test
  void coverageShowsLinesThatRanBeforeAnExceptionAndAddsUp() throws IOException {
    List<Result> results =
        exercise.run("Student.share(1, 0);", "Student.sign(1);", "Student.sign(-1);");
    Coverage interrupted = results.getFirst().coverage();
    assertEquals(Coverage.Status.COVERED, statusOf(interrupted, "total - 1"));
    assertEquals(Coverage.Status.MISSED, statusOf(interrupted, "each + 1"));
    assertNull(statusOf(interrupted, "class Noisy"));
    assertEquals(Coverage.Status.PARTLY, statusOf(results.get(1).coverage(), "n < 0"));
    assertEquals(Coverage.Status.COVERED, statusOf(exercise.done.coverage(), "n < 0"));

    List<String> probes = results.stream().map(result -> result.coverage().probes()).toList();
    Worker.shared().send("coverage", new CoverageOp.Request(exercise.code(), probes, false));
    assertEquals(
        exercise.done.coverage(),
        Worker.shared().await("", event -> {}, CoverageOp.Done.class).coverage());
  }

  @Test
  void theStudentsOwnTestClassesRunMethodByMethod() throws IOException {
    Map<String, String> sources =
        Map.of(
            "Five.java",
                """
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                import org.junit.jupiter.params.*;
                import org.junit.jupiter.params.provider.*;
                class Five {
                  @Test void plain() { assertEquals(1, Student.count()); }
                  @Test @Disabled("later") void disabled() { fail(); }
                  @Test void assumed() { Assumptions.assumeTrue(false); }
                  @ParameterizedTest @ValueSource(ints = {1, 0}) void each(int n) { assertEquals("plus", Student.sign(n)); }
                  @Nested class Inner { @Test void nested() { assertEquals(1, Student.count()); } }
                }
                """,
            "Four.java",
                """
                import org.junit.*;
                public class Four {
                  @Test(expected = ArithmeticException.class, timeout = 60_000) public void expects() throws Exception {
                    Thread.sleep(20);
                    Student.share(1, 0);
                  }
                  @Test @Ignore public void ignored() {}
                  @Test public void wrong() { Assert.assertEquals(2, Student.count()); }
                }
                """);
    Map<String, Result> results = new TreeMap<>();
    exercise
        .runTests(
            sources,
            List.of(
                new TestId("Five", null), new TestId("Four", null), new TestId("Five", "absent")))
        .forEach(result -> results.put(result.className() + "." + result.method(), result));
    assertEquals(
        "Five$Inner.nested PASSED, Five.absent SKIPPED, Five.assumed SKIPPED, Five.disabled"
            + " SKIPPED, Five.each FAILED, Five.plain PASSED, Four.expects PASSED, Four.ignored"
            + " SKIPPED, Four.wrong FAILED",
        results.entrySet().stream()
            .map(entry -> entry.getKey() + " " + entry.getValue().status())
            .collect(Collectors.joining(", ")));
    assertEquals("[2] 0: expected: <plus> but was: <zero>", results.get("Five.each").assertion());
    assertEquals("java.lang.ArithmeticException", results.get("Four.expects").thrown().className());
  }

  @Test
  void aRequestThatCannotBeRunIsAnErrorAndTheWorkerGoesOn() throws IOException {
    Worker worker = Worker.shared();
    worker.send("dance", Map.of());
    assertTrue(worker.receive().has("error"));
    worker.send(
        "run",
        new RunOp.Request(exercise.code(), Map.of(), List.of(new TestId("Absent", "t")), 1000));
    assertTrue(worker.receive().has("event"));
    assertTrue(worker.receive().has("error"));
    Exercise.assertPassed(exercise.run(""));
  }

  private static Coverage.Status statusOf(Coverage coverage, String textOnLine) {
    int number = exercise.lineOf(textOnLine);
    return coverage.lines().stream()
        .filter(line -> line.line() == number)
        .map(Coverage.Line::status)
        .findAny()
        .orElse(null);
  }
}

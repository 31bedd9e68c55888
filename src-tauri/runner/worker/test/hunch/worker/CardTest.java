package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the worker adds for a card, and leaves out for anyone else's test. */
class CardTest {
  private static final String CARDS = "HunchBeliefsTest";
  private static Exercise exercise;

  @BeforeAll
  static void compile() throws IOException {
    exercise =
        new Exercise(
            """
            public class Student {
              static int secret = (int) (Math.random() * 2), calls;
              static void share(int people) { new Thread(() -> calls = 6 / people).start(); }
              static int count() { return ++calls + (int) Math.random(); }
              static void shout(int n) { System.out.println(n + "!".repeat(1000)); }
              static boolean isAnn(Object name) { return name == "Ann"; }
            }
            """);
  }

  @Test
  void aCrashInAnotherThreadFailsOnlyACard() throws IOException {
    Result card = run(CARDS, "Student.share(0);");
    Exercise.assertStatus(Result.Status.FAILED, card);
    assertEquals(exercise.lineOf("6 / people"), card.thrown().line());
    assertTrue(card.remarks().inOtherThread());
    Exercise.assertStatus(Result.Status.PASSED, run("Own", "Student.share(0);"));
  }

  @Test
  void aLuckyPassIsTriedAgainOnFreshClasses() throws IOException {
    Result fresh = run(CARDS, "assertEquals(1, Student.count());");
    Exercise.assertStatus(Result.Status.PASSED, fresh);
    assertTrue(fresh.tries() > 1);
    assertEquals(1, run("Own", "assertEquals(1, Student.count());").tries());
    Exercise.assertStatus(Result.Status.FAILED, run(CARDS, "assertEquals(0, Student.secret);"));
  }

  @Test
  void eachTryHasItsOwnTranscriptAndValues() throws IOException {
    Result result =
        run(
            CARDS,
            """
            for (int anyN : TestExamples.ints(1, 500)) {
              if (anyN % 2 == 0) {
                Student.shout(anyN);
                long expected = anyN + 1;
                assertTrue(expected < 400);
                assertTrue(anyN > 0);
              }
            }
            """);
    Exercise.assertStatus(Result.Status.FAILED, result);
    assertEquals(200, result.tries());
    assertEquals("400", result.locals().get("anyN").get("text").getAsString());
    assertEquals("401", result.locals().get("expected").get("text").getAsString());
    assertEquals("out:400" + "!".repeat(1000) + "\n", Exercise.sketch(result.transcript()));
    assertEquals(
        0, run(CARDS, "for (int anyN : new int[] {1}) if (anyN < 0) assertTrue(false);").tries());
  }

  @Test
  void slowAttemptsAreFewAndTripNoLimit() throws IOException {
    Result result = run(CARDS, "for (int attempt : TestExamples.attempts()) Thread.sleep(650);");
    Exercise.assertStatus(Result.Status.PASSED, result);
    assertEquals(2, result.tries());
  }

  @Test
  void anIdentityThatMatteredIsPlaced() throws IOException {
    assertEquals(
        new Remarks.Place("Student.java", exercise.lineOf("isAnn")),
        run(CARDS, "Student.isAnn(new String(\"Ann\"));").remarks().equalTexts());
    assertNull(run(CARDS, "Student.isAnn(\"Bo\");").remarks().equalTexts());
  }

  @Test
  void anAssertionWithNoMessageSaysWhatFailedAndWhere() throws IOException {
    assertEquals(
        "an `assert` found its condition false on line 2 of Own.java",
        run("Own", "assert Student.calls > 0;").assertion());
    assertEquals(
        "`assertTrue` failed on line 2 of Own.java",
        run("Own", "org.junit.Assert.assertTrue(false);").assertion());
  }

  private static Result run(String className, String body) throws IOException {
    String source =
        "import static org.junit.jupiter.api.Assertions.*; class %s { @org.junit.jupiter.api.Test"
            + " void test() throws Exception {\n%s\n}}";
    return exercise
        .runTests(
            Map.of(className + ".java", source.formatted(className, body)),
            List.of(new TestId(className, "test")))
        .getFirst();
  }
}

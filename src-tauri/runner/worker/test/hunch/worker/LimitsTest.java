package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final String SOURCE =
      """
      import java.util.*;
      import java.util.concurrent.*;
      public class Student {
        static List<Object> kept = new LinkedList<>();
        static void spin(int n) {
          while (n > 0) { // spin
            n = n | 1;
          }
        }
        static void nested(int n) {
          while (n > 0) { // outer
            for (int i = 0; i < 1000; i++) {
              kept.size();
            }
          }
        }
        static void stubborn() {
          for (int i = 0; i >= 0; i = 0) { // stubborn
            try {
              synchronized (kept) { kept.clear(); }
            } catch (Throwable ignored) {
              System.out.println("swallowed");
            } finally {
              kept.clear();
            }
          }
        }
        static void nap() throws Exception { Thread.sleep(1_000_000); }
        static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
        static void chatter(int n) {
          while (n > 0) { // chatter
            System.out.println("line " + n++);
          }
        }
        static void hoard(int n) {
          try {
            while (n > 0) { // hoard
              kept.add(new long[1 << 20]);
            }
          } catch (OutOfMemoryError full) {
            kept.clear();
          }
        }
        static void huge() { kept.add(new long[1 << 30]); }
        static void crumbs(int n) {
          while (n > 0) { // crumbs
            kept.add(new long[100]);
          }
        }
        static void breed(int n) {
          while (n > 0) { // breed
            leaveSleeper();
          }
        }
        static void leaveSleeper() {
          Runnable sleeper = () -> { while (true) try { Thread.sleep(1000); } catch (InterruptedException e) {} };
          new Thread(sleeper).start();
        }
        static void leavePool() { Executors.newFixedThreadPool(1).submit(() -> 1); }
        static void stuck() { new Semaphore(0).acquireUninterruptibly(); }
      }
      """;

  @Test
  void endlessCodeIsStoppedAtItsLoopAndTheWorkerGoesOn() throws IOException {
    Exercise exercise = new Exercise(SOURCE);
    exercise.timeoutMs = 200;
    List<Result> results =
        exercise.run(
            "assertThrows(Throwable.class, () -> Student.spin(1));",
            "Student.nested(1);",
            "Student.stubborn();",
            "Student.nap();",
            "Student.fib(90);",
            "Student.spin(0);");
    exercise.assertStopped(results.get(0), Stop.Reason.TIME, "// spin", true);
    exercise.assertStopped(results.get(1), Stop.Reason.TIME, "// outer", true);
    exercise.assertStopped(results.get(2), Stop.Reason.TIME, "// stubborn", true);
    assertEquals(List.of(), results.get(2).transcript());
    exercise.assertStopped(results.get(3), Stop.Reason.TIME, "void nap", false);
    exercise.assertStopped(results.get(4), Stop.Reason.TIME, "long fib", false);
    Exercise.assertStatus(Result.Status.PASSED, results.get(5));
  }

  @Test
  void aTestsOwnTimeoutIsAStop() throws IOException {
    Exercise exercise = new Exercise(SOURCE);
    Result result =
        exercise
            .run(
                "Student.spin(0); assertTimeoutPreemptively(java.time.Duration.ofMillis(300), () ->"
                    + " Student.spin(1));")
            .getFirst();
    exercise.assertStopped(result, Stop.Reason.TIME, "// spin", true);
  }

  @Test
  void endlessPrintingIsStoppedEvenIfTheTextAppeared() throws IOException {
    Exercise exercise = new Exercise(SOURCE);
    for (Result result :
        exercise.run(
            "Student.chatter(1);",
            "var console = TestConsole.typing(); console.run(() -> Student.chatter(1));"
                + " console.assertPrinted(\"line 1\");")) {
      exercise.assertStopped(result, Stop.Reason.OUTPUT, "// chatter", true);
      String shown = Exercise.sketch(result.transcript());
      assertTrue(
          shown.startsWith("out:line 1\n") && shown.contains("left out") && shown.length() < 5000,
          shown);
    }
  }

  @Test
  void runningOutOfMemoryIsAStopEvenIfCaught() throws IOException {
    Exercise exercise = new Exercise(SOURCE);
    // A full heap may take a busy computer too long to clear, and the worker is then replaced.
    for (String filler : List.of("hoard", "crumbs")) {
      Result filled = exercise.runUntilSpent("Student." + filler + "(1);").getFirst();
      exercise.assertStopped(filled, Stop.Reason.MEMORY, "// " + filler, true);
    }
    List<String> bodies =
        Collections.nCopies(5, "assertThrows(Error.class, () -> Student.huge());");
    List<Result> results = exercise.run(bodies.toArray(String[]::new));
    exercise.assertStopped(results.getLast(), Stop.Reason.MEMORY, "void huge", false);
  }

  @Test
  void threadsAreCappedAndClearedAway() throws IOException {
    Exercise exercise = new Exercise(SOURCE);
    List<Result> results = exercise.run("Student.breed(1);", "Student.leaveSleeper();");
    exercise.assertStopped(results.get(0), Stop.Reason.THREADS, "// breed", true);
    Exercise.assertStatus(Result.Status.PASSED, results.get(1));
  }

  @Test
  void aThreadThatCannotBeEndedSpendsTheWorker() throws IOException {
    Exercise exercise = new Exercise(SOURCE);
    Exercise.assertPassed(exercise.runUntilSpent("Student.leavePool();", "fail();"));
    assertTrue(exercise.done.spent());
    assertEquals(List.of(new TestId("Beliefs", "t1")), exercise.done.remaining());

    exercise.timeoutMs = 200;
    exercise.assertStopped(
        exercise.runUntilSpent("Student.stuck();").getFirst(),
        Stop.Reason.TIME,
        "void stuck",
        false);
    assertTrue(exercise.done.spent());
  }
}

package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ProgramsTest {
  private static Exercise exercise;

  @BeforeAll
  static void compile() throws IOException {
    exercise =
        new Exercise(
            """
            import java.util.*;
            import javax.swing.JOptionPane;
            public class Student {
              public static void main(String[] args) {
                System.out.print("Age (max 6)? ");
                int age = new Scanner(System.in).nextInt();
                System.out.println("Next year: " + (age + 1));
                System.err.println("It is not prime");
              }
              static int quit() {
                try {
                  System.out.println("bye");
                  List.of(3).forEach(System::exit);
                } catch (Throwable t) {
                  System.out.println("caught");
                } finally {
                  System.out.println("finally");
                }
                return 1;
              }
              static void quitElsewhere() throws Exception {
                new Thread(() -> System.exit(4)).start();
                Thread.sleep(1_000_000);
              }
              static void insist() {
                Scanner in = new Scanner(System.in);
                while (true) try { in.nextInt(); return; } catch (Exception e) { System.out.println("again"); }
              }
              static void dialogs() {
                int bill = Integer.parseInt(JOptionPane.showInputDialog("Bill, up to 99\\nin euros"));
                if (JOptionPane.showConfirmDialog(null, "Tip?") == JOptionPane.YES_OPTION) bill++;
                Object[] ways = {"Cash", "Card"};
                int way = JOptionPane.showOptionDialog(null, "How?", "", 0, 0, null, ways, null);
                JOptionPane.showMessageDialog(null, "Pay " + bill + " by " + ways[way]);
              }
              static void terminal() {
                System.console().printf("Hi %s%n", System.console().readLine("Name: "));
              }
              static void count() { for (int i = 0; i < 5000; i++) System.out.println(i); }
            }
            class Spinner { void main() { while (true) {} } }
            """);
  }

  @Test
  void theTranscriptShowsWhatMatched() throws IOException {
    List<Result> results =
        exercise.run(
            program("\"5\", \"spare\"", "assertPrinted(\"6\")"),
            program("\"5\"", "assertNotPrinted(\"next YEAR\")"),
            program("\"5\"", "assertPrinted(\"prime\")"),
            program("\"1\"", "assertPrinted(\"6\")"));
    Exercise.assertStatus(Result.Status.PASSED, results.get(0));
    assertEquals(
        "out:Age (max 6)? |typed:5|out:Next year: |out:[6]|out:\n|err:It is not prime\n",
        Exercise.sketch(results.get(0).transcript()));
    assertEquals(1, results.get(0).inputUnused());
    assertTrue(Exercise.sketch(results.get(1).transcript()).contains("[Next year]"));
    assertEquals("It is not prime", results.get(2).negatedMatch());
    results.subList(1, 4).forEach(result -> Exercise.assertStatus(Result.Status.FAILED, result));
  }

  @Test
  void aLongTranscriptKeepsItsMatch() throws IOException {
    Result result = exercise.run(method("", "count", "assertPrinted(\"2500\")")).getFirst();
    String shown = Exercise.sketch(result.transcript());
    assertTrue(
        shown.contains("[2500]") && shown.endsWith("4999\n") && shown.length() < 5000, shown);
  }

  @Test
  void exitEndsTheProgramButNotTheTest() throws IOException {
    List<Result> results =
        exercise.run(
            method("", "quit", "assertPrinted(\"bye\")"),
            method("", "quitElsewhere", "assertPrintedNothing()"),
            method("", "quit", "assertPrinted(\"finally\")"),
            "int actual = TestConsole.typing().call(Student::quit);",
            "assertThrows(Throwable.class, Student::quit);");
    assertEquals(
        List.of("PASSED 3", "PASSED 4", "FAILED 3", "FAILED 3", "FAILED 3"),
        results.stream().map(result -> result.status() + " " + result.exitStatus()).toList());
    assertEquals("out:[bye]|out:\n", Exercise.sketch(results.getFirst().transcript()));
  }

  @Test
  void wantingMoreInputFailsAndSaysSo() throws IOException {
    for (Result result :
        exercise.run(
            program("", "assertPrintedSomething()"),
            method("", "insist", "assertPrinted(\"again\")"),
            "Student.insist();")) {
      Exercise.assertStatus(Result.Status.FAILED, result);
      assertTrue(result.inputRanOut());
    }
  }

  @Test
  void dialogsAndTheSystemConsoleTakeTypedLines() throws IOException {
    String answers = "\"10\", \"yes\", \"card\"";
    List<Result> results =
        exercise.run(
            method(answers, "dialogs", "assertPrinted(\"11 by card\")"),
            method(answers, "dialogs", "assertNotPrinted(\"99\")"),
            method("\"Ada\"", "terminal", "assertPrinted(\"Hi Ada\")"));
    Exercise.assertPassed(results);
    assertEquals(
        "dialog:Bill, up to 99\n"
            + "in euros|typed:10|dialog:Tip?|typed:yes|dialog:How?|typed:card|dialog:Pay"
            + " |dialog:[11 by Card]",
        Exercise.sketch(results.getFirst().transcript()));
  }

  @Test
  void theLiveConsoleWaitsForEachLine() throws IOException {
    Worker worker = Worker.shared();
    worker.send(
        "console", new ConsoleOp.Request(exercise.code(), "Student", List.of(), null, null));
    assertEquals(
        "Age (max 6)? ",
        worker
            .receive()
            .getAsJsonObject("event")
            .getAsJsonObject("piece")
            .get("text")
            .getAsString());
    assertEquals("{\"event\":{\"waiting\":true}}", worker.receive().toString());
    worker.send("type", Map.of("line", "41"));
    StringBuilder shown = new StringBuilder();
    ConsoleOp.Done done =
        worker.await(
            "piece",
            piece -> shown.append(piece.getAsJsonObject().get("text").getAsString()),
            ConsoleOp.Done.class);
    assertTrue(shown.toString().startsWith("41Next year: 42"), shown::toString);
    assertEquals(new ConsoleOp.Done(null, null, null, false), done);

    worker.send(
        "console", new ConsoleOp.Request(exercise.code(), "Student", List.of(), null, null));
    worker.send("type", Map.of());
    assertEquals(
        exercise.lineOf("int age"),
        worker.await("", event -> {}, ConsoleOp.Done.class).thrown().line());

    worker.send(
        "console", new ConsoleOp.Request(exercise.code(), "Spinner", List.of(), 100L, null));
    assertEquals(
        Stop.Reason.TIME, worker.await("", event -> {}, ConsoleOp.Done.class).stop().reason());
  }

  @Test
  void theWorkerEndsWhenItsInputCloses() throws IOException, InterruptedException {
    try (Worker worker = new Worker()) {
      worker.send(
          "console", new ConsoleOp.Request(exercise.code(), "Student", List.of(), null, null));
      worker.receive();
      worker.process.getOutputStream().close();
      assertTrue(worker.process.waitFor(30, TimeUnit.SECONDS));
    }
  }

  private static String program(String typed, String check) {
    return "var console = TestConsole.typing(%s); console.runProgram(\"Student\"); console.%s;"
        .formatted(typed, check);
  }

  private static String method(String typed, String name, String check) {
    return "var console = TestConsole.typing(%s); console.run(Student::%s); console.%s;"
        .formatted(typed, name, check);
  }
}

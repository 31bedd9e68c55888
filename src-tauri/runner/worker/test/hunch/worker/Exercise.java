package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hunch.common.Channel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A student's file, Student.java, which tests are run against in the shared worker. */
final class Exercise {
  private static final long PATIENT_MS = 10_000;

  final Path project = Javac.newFolder();
  final Path classes;
  final List<String> dataFiles = new ArrayList<>();
  long timeoutMs = PATIENT_MS;
  RunOp.Done done;

  private final String source;
  private final List<Path> jars;

  Exercise(String source, Path... jars) throws IOException {
    this.source = source;
    this.jars = List.of(jars);
    classes = Javac.compile(Map.of("Student.java", source), jars);
  }

  Code code() throws IOException {
    Map<String, String> encoded = Javac.encoded(classes);
    List<String> classpath = jars.stream().map(Path::toString).toList();
    return new Code(
        encoded, List.copyOf(encoded.keySet()), classpath, project.toString(), dataFiles);
  }

  /** The number of the one line that holds this text. */
  int lineOf(String text) {
    assertEquals(source.indexOf(text), source.lastIndexOf(text), text);
    return (int) source.substring(0, source.indexOf(text) + 1).lines().count();
  }

  /** Runs each body as a test, in order. The worker has to stay usable. */
  List<Result> run(String... bodies) throws IOException {
    List<Result> results = runUntilSpent(bodies);
    assertFalse(done.spent(), results::toString);
    return results;
  }

  List<Result> runUntilSpent(String... bodies) throws IOException {
    StringBuilder test =
        new StringBuilder(
            "import static org.junit.jupiter.api.Assertions.*; import java.util.*; class Beliefs"
                + " {");
    List<TestId> ids = new ArrayList<>();
    for (String body : bodies) {
      test.append(
          "@org.junit.jupiter.api.Test void t%d() throws Throwable {%n%s%n}%n"
              .formatted(ids.size(), body));
      ids.add(new TestId("Beliefs", "t" + ids.size()));
    }
    List<Result> results = runTests(Map.of("Beliefs.java", test + "}"), ids);
    // A worker that is spent leaves the rest of the tests to another.
    assertTrue(done.spent() || results.size() == ids.size(), results::toString);
    return results;
  }

  List<Result> runTests(Map<String, String> sources, List<TestId> ids) throws IOException {
    Map<String, String> tests =
        Javac.encoded(Javac.compile(sources, classes, Javac.helperClasses()));
    tests.putAll(Javac.encoded(Javac.helperClasses()));
    Worker worker = Worker.shared();
    worker.send("run", new RunOp.Request(code(), tests, ids, timeoutMs));
    List<Result> results = new ArrayList<>();
    done =
        worker.await(
            "result",
            result -> results.add(Channel.GSON.fromJson(result, Result.class)),
            RunOp.Done.class);
    if (done.spent()) {
      worker.close();
    }
    return results;
  }

  void assertStopped(Result result, Stop.Reason reason, String textOnLine, boolean inLoop) {
    assertStatus(Result.Status.STOPPED, result);
    assertEquals(
        new Stop(reason, result.stop().detail(), "Student.java", lineOf(textOnLine), inLoop),
        result.stop());
  }

  static void assertStatus(Result.Status status, Result result) {
    assertEquals(status, result.status(), result::toString);
  }

  static void assertPassed(List<Result> results) {
    assertFalse(results.isEmpty());
    results.forEach(result -> assertStatus(Result.Status.PASSED, result));
  }

  /** Such as {@code out:Age? |typed:5|out:Next year: |out:[6]}, where brackets mark the match. */
  static String sketch(List<Piece> transcript) {
    return transcript.stream()
        .map(
            piece ->
                piece.kind().name().toLowerCase(Locale.ROOT)
                    + ":"
                    + (piece.matched() ? "[" + piece.text() + "]" : piece.text()))
        .collect(Collectors.joining("|"))
        .replace("\r", "");
  }
}

package hunch.service;

import com.google.googlejavaformat.java.Formatter;
import com.google.googlejavaformat.java.FormatterException;
import com.google.gson.JsonObject;
import hunch.common.Channel;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Turns one request into its answer. */
final class Service {
  record Request(String op, Unit unit, List<Source> tests, List<Source> helpers, String source) {
    Request {
      tests = Objects.requireNonNullElse(tests, List.of());
      helpers = Objects.requireNonNullElse(helpers, List.of());
    }
  }

  record BuildRequest(List<Source> sources, List<String> classpath, String out) {}

  record MutateRequest(Unit unit, Integer limit, Set<Integer> lines) {}

  record Compiled(
      List<Diagnostic> diagnostics,
      Api api,
      Map<String, String> classes,
      List<String> targetClasses) {}

  record Formatted(String source) {}

  private final Javac javac = new Javac();
  private final UnitCompiler units = new UnitCompiler(javac);
  private final TestCompiler tests = new TestCompiler(javac, units);
  private final BugPlanter bugs = new BugPlanter(javac, units);
  private final RecordingCompiler recordings = new RecordingCompiler(javac, units);
  private final FolderBuilder folders = new FolderBuilder();
  private final EditorOps editor = new EditorOps(javac);

  /** The body of the {@code done} frame. Every failure is a {@link Refusal}. */
  Object answer(JsonObject message) {
    try {
      Request request = Channel.GSON.fromJson(message, Request.class);
      return switch (required(request.op(), "op")) {
        case "compile" -> compile(required(request.unit(), "unit"));
        case "compileTests" -> compileTests(request);
        case "instrument" -> recordings.compile(required(request.unit(), "unit"));
        case "build" -> build(Channel.GSON.fromJson(message, BuildRequest.class));
        case "format" -> format(required(request.source(), "source"));
        case "mutate" -> mutate(Channel.GSON.fromJson(message, MutateRequest.class));
        case "complete", "define", "rename", "tidy" ->
            editor.answer(Channel.GSON.fromJson(message, EditorOps.Request.class));
        default -> throw new Refusal("There is no op named " + request.op() + ".");
      };
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError | AssertionError failure) {
      throw Refusal.explaining(failure);
    }
  }

  private Compiled compile(Unit unit) {
    UnitCompiler.Result result = units.compile(unit);
    Javac.Output output = result.output();
    if (output.failed()) {
      return new Compiled(output.diagnostics(), null, null, null);
    }
    return new Compiled(
        List.of(), result.api(), base64(output.classes()), output.classesFrom(unit.target()));
  }

  private Compiled compileTests(Request request) {
    Javac.Output output =
        tests.compile(required(request.unit(), "unit"), request.tests(), request.helpers());
    return new Compiled(
        output.diagnostics(), null, output.failed() ? null : base64(output.classes()), null);
  }

  private FolderBuilder.Built build(BuildRequest request) {
    return folders.build(
        required(request.sources(), "sources"),
        Objects.requireNonNullElse(request.classpath(), List.of()),
        Path.of(required(request.out(), "out")));
  }

  private BugPlanter.Planted mutate(MutateRequest request) {
    return bugs.plant(
        required(request.unit(), "unit"),
        Objects.requireNonNullElse(request.limit(), Integer.MAX_VALUE),
        line -> request.lines() == null || request.lines().contains(line));
  }

  private static Formatted format(String source) {
    Nesting.checkBrackets("The code", source);
    try {
      return new Formatted(new Formatter().formatSource(source));
    } catch (FormatterException unparsable) {
      throw new Refusal(unparsable.getMessage());
    }
  }

  static Map<String, String> base64(Map<String, byte[]> classes) {
    Map<String, String> encoded = new TreeMap<>();
    classes.forEach((name, bytes) -> encoded.put(name, Base64.getEncoder().encodeToString(bytes)));
    return encoded;
  }

  static <T> T required(T value, String field) {
    if (value == null) {
      throw new Refusal("The request has no " + field + ".");
    }
    return value;
  }
}

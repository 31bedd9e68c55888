package hunch.worker;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import hunch.common.Channel;
import hunch.worker.search.ExploreOp;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Runs a typical test, so that JUnit, JaCoCo and Gson are loaded before a real one needs them. */
final class Rehearsal {
  private static final String SAMPLE = "hunch.worker.rehearsal.Sample";
  private static final String TEST = SAMPLE + "Test";
  private static final String SEARCH =
      """
      {"budgetMs": 5000, "bugs": [{"id": "none", "line": 1, "reach": [], "classes": {}}],
       "api": {"classes": [{"name": "Sample", "binaryName": "%s", "kind": "class", "inTarget": true,
         "methods": [{"owner": "Sample", "name": "factorial", "static": true, "line": 1, "endLine": 99,
           "params": [{"name": "n", "type": {"kind": "int"}}], "returns": {"kind": "int"}}]}]}}
      """;

  private Rehearsal() {}

  static void perform() throws IOException {
    Code code = new Code(compiled(SAMPLE), List.of(SAMPLE), null, null, null);
    RunOp.Request request =
        new RunOp.Request(code, compiled(TEST), List.of(new TestId(TEST, null)), 60_000);
    request = Channel.GSON.fromJson(Channel.GSON.toJsonTree(request), RunOp.Request.class);
    new Observed(List.of(1, "text", new int[] {2}));
    Channel.GSON.toJson(
        RunOp.answer(request, (name, body) -> Channel.GSON.toJson(Map.of(name, body))));
  }

  /** Only recorded, for a quicker first search. Most workers never search, so none waits for it. */
  static void search() throws IOException {
    Code code = new Code(compiled(SAMPLE), List.of(SAMPLE), null, null, null);
    JsonObject request = JsonParser.parseString(SEARCH.formatted(SAMPLE)).getAsJsonObject();
    request.add("code", Channel.GSON.toJsonTree(code));
    ExploreOp.answer(
        Channel.GSON.fromJson(request, ExploreOp.Request.class),
        (name, body) -> Channel.GSON.toJson(Map.of(name, body)));
  }

  private static Map<String, String> compiled(String className) throws IOException {
    try (InputStream file =
        Rehearsal.class.getResourceAsStream("/" + className.replace('.', '/') + ".class")) {
      return Map.of(className, Base64.getEncoder().encodeToString(file.readAllBytes()));
    }
  }
}

package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import hunch.common.Channel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each exercise is one method, {@code static int f(int n)}. */
class SearchTest {
  private static final String API =
      """
      {"staticState": true, "classes": [{"name": "Student", "binaryName": "Student",
        "kind": "class", "inTarget": true,
        "methods": [{"owner": "Student", "name": "f", "static": true, "line": 1, "endLine": 9,
          "effects": ["mutates"], "returns": {"kind": "int"},
          "params": [{"name": "n", "type": {"kind": "int"}}]}]}]}
      """;

  private final List<JsonObject> found = new ArrayList<>();

  @Test
  void reachesABranchThatNoConstantNames() throws IOException {
    explore("return n * 7 + 3 == 86418 ? 1 : 0;");
    assertTrue(inputs().contains(12345), found::toString);
  }

  @Test
  void triesTheValuesThatItIsGiven() throws IOException {
    String body = "return (\"\" + n).hashCode() == (\"8\" + \"675309\".trim()).hashCode() ? 1 : 0;";
    ask(body, Map.of("values", List.of("8675309")), "cards");
    assertTrue(inputs().contains(8675309), found::toString);
  }

  @Test
  void aBoundaryHasItsOwnCardAndTheSearchRepeats() throws IOException {
    explore("return n >= 18 ? 1 : 0;");
    List<JsonObject> first = List.copyOf(found);
    assertEquals(List.of("PATH", "PATH", "BOUNDARY"), fields("kind"));
    assertEquals(18, inputs().getLast());
    explore("return n >= 18 ? 1 : 0;");
    assertEquals(first, found);
  }

  @Test
  void endlessInputsGetACardAndForbiddenOnesDoNot() throws IOException {
    Path outside = Javac.newFolder().resolve("written.txt");
    JsonObject done =
        explore(
            """
            while (n == 1) {}
            if (n == 2) System.exit(0);
            if (n == 3) return f(3);
            if (n == 4) new java.io.FileWriter("%s").close();
            if (n == 5) Thread.sleep(60_000);
            if (n == 6) return new long[Integer.MAX_VALUE - 8].length;
            return n;
            """
                .formatted(outside.toString().replace('\\', '/')));
    assertEquals(1, inputs().get(fields("kind").indexOf("ENDLESS")), found::toString);
    assertEquals(3, inputs().get(fields("kind").indexOf("OVERFLOW")), found::toString);
    assertTrue(inputs().stream().noneMatch(List.of(2, 4, 5, 6)::contains), found::toString);
    assertFalse(done.get("spent").getAsBoolean() || Files.exists(outside));
  }

  @Test
  void codeThatIsOnlySlowIsNotEndless() throws IOException {
    for (String body :
        List.of(
            "for (int i = 0; i < n * 200; i++) System.out.print('*'); return 0;",
            "for (int i = 0; i < n; i++)\n for (int j = 0; j < n * n; j++) calls++; return 0;",
            "for (int i = 0; i < n; i++) f(n - 1); return 0;")) {
      explore(body);
      assertFalse(fields("kind").contains("ENDLESS"), found::toString);
    }
  }

  @Test
  void resultsThatDoNotRepeatGetNoCard() throws IOException {
    for (String result :
        List.of(
            "(int) (Math.random() * 2)",
            "new Object().hashCode()",
            "java.util.Set.of(1, 2, 3).iterator().next()")) {
      assertEquals("[\"f\"]", explore("return " + result + ";").get("varying").toString(), result);
    }
  }

  @Test
  void staticFieldsStartAfreshForEachTrial() throws IOException {
    explore("return ++calls;");
    JsonObject card = found.getFirst().getAsJsonObject("case");
    JsonObject check = card.getAsJsonObject("expect").getAsJsonObject("check");
    assertEquals(1, card.getAsJsonArray("steps").size());
    assertEquals("41", check.getAsJsonObject("value").get("text").getAsString());
  }

  @Test
  void onlyABugThatChangesAResultHasAWitness() throws IOException {
    List<Bug> bugs =
        List.of(bug("same", "return n >= 40 ? n : 40;"), bug("off", "return n > 41 ? n : 40;"));
    ask("return n > 40 ? n : 40;", Map.of("bugs", bugs, "witnesses", true), "witness");
    assertEquals(List.of("off"), fields("bug"));
    assertEquals(List.of(41), inputs());
  }

  private JsonObject explore(String body) throws IOException {
    return ask(body, Map.of(), "cards");
  }

  private JsonObject ask(String body, Map<String, Object> fields, String event) throws IOException {
    JsonObject request = Channel.GSON.toJsonTree(fields).getAsJsonObject();
    request.add("code", Channel.GSON.toJsonTree(code(body)));
    request.add("api", JsonParser.parseString(API));
    request.addProperty("budgetMs", 60_000);
    found.clear();
    Worker worker = Worker.shared();
    worker.send("explore", request);
    return worker.await(event, this::collect, JsonObject.class);
  }

  private void collect(JsonElement event) {
    if (event.isJsonArray()) {
      event.getAsJsonArray().forEach(this::collect);
    } else {
      found.add(event.getAsJsonObject());
    }
  }

  private static Code code(String body) throws IOException {
    String start = "class Student { static int calls = 40; static int f(int n) throws Exception { ";
    return new Exercise(start + body + " } }").code();
  }

  private static Bug bug(String id, String body) throws IOException {
    return new Bug(id, 1, List.of(1), code(body).classes());
  }

  private List<String> fields(String name) {
    return found.stream().map(each -> each.get(name).getAsString()).toList();
  }

  private List<Integer> inputs() {
    return found.stream()
        .map(each -> each.getAsJsonObject("case").getAsJsonArray("steps").asList().getLast())
        .map(step -> step.getAsJsonObject().getAsJsonObject("action").getAsJsonArray("args").get(0))
        .map(arg -> arg.getAsJsonObject().get("text").getAsInt())
        .toList();
  }
}

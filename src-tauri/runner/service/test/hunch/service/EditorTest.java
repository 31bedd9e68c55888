package hunch.service;

import static hunch.service.Fixtures.ask;
import static hunch.service.Fixtures.source;
import static hunch.service.Fixtures.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import hunch.common.Channel;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these snippets, {@code ^} is the cursor. */
class EditorTest {
  private static final Source TILL =
      source(
          "Till.java",
          """
          public class Till {
            static final int LIMIT = 9;
            private int secret;
            int coins;
            /* Till */ Till(int coins) {}
            int add(int more) { return 0; }
            int add(String more) { return 0; }
            static Till empty() { return null; }
            record Slip(int total) {}
          }
          """);

  private static JsonElement at(String op, String text) {
    Unit unit = unit(source("A.java", text.replace("^", "")), TILL);
    JsonElement found =
        ask(Map.of("op", op, "unit", unit, "offset", text.indexOf('^'))).get("found");
    return found == null || found.isJsonNull() ? null : found;
  }

  private static String inMethod(String statements) {
    return "import java.util.*; class A { int mine; static int shared;\nvoid m(Till till) {\n"
        + statements
        + "\n} }";
  }

  private static List<String> offered(String text) {
    return Stream.of(Channel.GSON.fromJson(at("complete", text), Completions.Completion[].class))
        .filter(it -> !it.isUniversal())
        .map(it -> (it.name() + it.parameters() + " " + it.gives()).strip())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "till.^",
        "till.ad^",
        "till.a^dd(1);",
        "till.^\nmine = 3;",
        "int n = till.^\nint k = 2;",
        "if (till.^) {}",
        "if (till.^",
        "System.out.println(\"😀\" + till.^);",
        "int broken = ;\nnew Till(1).^",
        "for (var each : List.of(till)) each.^",
        "List.of(till).forEach(each -> each.^);",
        "List<? extends Till> all = null; all.get(0).^",
      })
  void anObjectOffersWhatCanBeReachedOnIt(String statements) {
    assertEquals(
        List.of("add(String more) int", "add(int more) int", "coins int"),
        offered(inMethod(statements)));
  }

  @Test
  void classesArraysAndGenericsOfferTheirOwn() {
    assertEquals(List.of("LIMIT int", "Slip", "empty() Till"), offered(inMethod("Till.^")));
    assertEquals(List.of("clone() int[]", "length int"), offered(inMethod("int[] a; a.^")));
    assertTrue(offered(inMethod("this.^")).contains("mine int"));
    assertTrue(offered(inMethod("Runnable r = Till::^;")).contains("empty() Till"));
    List<String> ofList = offered(inMethod("new ArrayList<String>().^"));
    assertEquals(1, ofList.stream().filter(it -> it.matches("get\\(int.*\\) String")).count());
    assertEquals(1, ofList.stream().filter(it -> it.startsWith("size(")).count());
  }

  @ParameterizedTest
  @ValueSource(strings = {"unknown.^", "mine.^", "// till.^", "String s = \"till.^\";"})
  void nothingIsOfferedWhereThereAreNoMembers(String statements) {
    assertEquals(List.of(), offered(inMethod(statements)));
  }

  @Test
  void aBareNameOffersWhatIsInScope() {
    assertEquals(
        List.of(
            "A", "Till", "before int", "m(Till till) void", "mine int", "shared int", "till Till"),
        offered(inMethod("int before = 1; { int gone; } ^\nint after;")));
    assertEquals(
        List.of("A", "Till", "m() void"), offered("class A { int mine; static void m() { ^ } }"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          till.a^dd("");                | Till.java 7 7
          till.add^(1);                 | Till.java 6 7
          new ^Till(1);                 | Till.java 5 14
          Ti^ll other;                  | Till.java 1 14
          ti^ll.add(1); int broken = ;  | A.java 2 13
          mi^ne++;                      | A.java 1 35
          int mine = 0; mi^ne++;        | A.java 3 5
          new ^A();                     | A.java 1 27
          new Till.Slip(1).to^tal();    | Till.java 9 19
          "".len^gth();                 | length java.lang.String
          new Array^List<Till>();       | ArrayList java.util.ArrayList
          """)
  void aNameLeadsToItsDeclaration(String statements, String expected) {
    JsonObject found = at("define", inMethod(statements)).getAsJsonObject();
    found.remove("kind");
    assertEquals(
        expected,
        String.join(" ", found.asMap().values().stream().map(JsonElement::getAsString).toList()));
  }

  @Test
  void whatHasNoDeclarationLeadsNowhere() {
    assertNull(at("define", inMethod("unkn^own();")));
    assertNull(at("define", inMethod("int n = 1^2;")));
    assertNull(at("define", inMethod("int n = new int[1].len^gth;")));
    assertThrows(Refusal.class, () -> at("define", "class A {}"));
  }

  @Test
  void anyPlaceInAnyHalfWrittenFileGetsAnAnswer() {
    String whole = inMethod("for (Till t : List.of(till)) { mine += t.add(x -> x.coins); }");
    Random random = new Random(17);
    for (int round = 0; round < 20; round++) {
      StringBuilder text = new StringBuilder(whole);
      int cut = random.nextInt(whole.length());
      text.delete(cut, cut + random.nextInt(30)).insert(random.nextInt(text.length() + 1), '^');
      assertTrue(at("complete", text.toString()).isJsonArray(), text::toString);
      JsonElement found = at("define", text.toString());
      assertTrue(found == null || found.getAsJsonObject().has("kind"), text::toString);
    }
  }

  private static Renamer.Renamed renamed(String file, String to, Source... sources) {
    Renamer.Renaming renaming = new Renamer.Renaming(file, "Till", to);
    JsonObject answer = ask(Map.of("op", "rename", "unit", unit(sources), "renaming", renaming));
    return Channel.GSON.fromJson(answer.get("found"), Renamer.Renamed.class);
  }

  /** Each {@code #} is the class, and nothing else may change. */
  private static void renames(String path, String pattern, String file, Source other) {
    Renamer.Renamed renamed =
        renamed(file, "Counter", source(path, pattern.replace("#", "Till")), other);
    assertEquals(new Renamer.Renamed(pattern.replace("#", "Counter"), null, false), renamed);
  }

  @Test
  void renamingChangesTheClassAndNothingThatIsOnlySpeltLikeIt() {
    renames(
        "A.java",
        """
        /** Uses a {@link #} and a {@link #.Slip}. A Till is a till. */
        class A extends # {
          A() { super(#.LIMIT); }
          java.util.List<#[]> all(# one) {
            var made = new #(1) {}; // Till
            java.util.function.IntFunction<#> maker = #::new;
            java.util.List.of(one).forEach(each -> System.out.println("Till" + #.class));
            int Till = (((Object) one) instanceof # t) ? ((#) t).coins : 0;
            return Till > 0 ? null : null;
          }
          void Till() {}
          static class Inner { class Till {} Till own; }
          record Pair(# left) { Pair {} }
        }
        """,
        "Till.java",
        TILL);
    Source unused = source("B.java", "class B {}");
    renames(
        "Till.java",
        "@Deprecated /* Till */ public class /* Till */ # { #() {} <T extends #> #(T t) {} }",
        "Till.java",
        unused);
    renames(
        "Till.java", "enum # { Till, B; #() {} # next() { return Till.B; } }", "Till.java", unused);
    renames("Till.java", "record #(int n) { # {} }", "Till.java", unused);
    renames(
        "A.java",
        "import shop.#; import static shop.#.N; class A { shop.# a; # b; }",
        "shop/Till.java",
        source("shop/Till.java", "package shop; public class Till { public static int N; }"));
    renames("A.java", "class A { Till ofAnotherWeek; }", "week2/Till.java", TILL);
  }

  @Test
  void renamingTellsOfAClashAndOfErrorsThatMayHideAUse() {
    Source user = source("A.java", "class A { Till t;\nString s;\nint Max = Till.LIMIT; }");
    assertEquals(2, renamed("Till.java", "String", user, TILL).clash());
    assertEquals(3, renamed("Till.java", "Max", user, TILL).clash());
    Renamer.Renamed broken =
        renamed("Till.java", "Counter", source("A.java", "class A { Till t = ; }"), TILL);
    assertEquals(new Renamer.Renamed("class A { Counter t = ; }", null, true), broken);
  }

  @Test
  void tidyingKeepsTheFilesIndentAndNeedsOnlySoundSyntax() {
    Unit unit = unit("class A{/** one\n two */Unknown f(){return 1;}}");
    assertTrue(tidy(unit, 4).get("found").getAsString().contains("\n        return 1;\n"));
    assertTrue(tidy(unit, 2).get("found").getAsString().contains("{\n    return 1;\n"));
    assertFalse(tidy(unit("class A { int x }"), 4).getAsJsonArray("diagnostics").isEmpty());
  }

  private static JsonObject tidy(Unit unit, int indent) {
    return ask(Map.of("op", "tidy", "unit", unit, "indent", indent));
  }
}

package hunch.service;

import static hunch.service.Fixtures.ask;
import static hunch.service.Fixtures.compile;
import static hunch.service.Fixtures.source;
import static hunch.service.Fixtures.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hunch.common.Channel;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CompileTest {
  private static final Source BROKEN = source("Broken.java", "class Broken { int x = ; }");

  private static void checkClasses(Unit unit, String... expected) {
    Service.Compiled compiled = compile(unit);
    assertEquals(List.of(), compiled.diagnostics());
    assertEquals(Set.of(expected), compiled.classes().keySet());
  }

  private static Service.Compiled compileTests(Unit unit, String test, Source... helpers) {
    Map<String, ?> request =
        Map.of(
            "op",
            "compileTests",
            "unit",
            unit,
            "tests",
            List.of(source("ATest.java", test)),
            "helpers",
            helpers);
    return Channel.GSON.fromJson(ask(request), Service.Compiled.class);
  }

  private static Unit withOptional(Unit unit, String... paths) {
    return new Unit(unit.target(), unit.sources(), List.of(paths), unit.classpath());
  }

  @Test
  void reportsAnErrorAtItsPlaceCountingATabAsOne() {
    assertEquals(
        List.of(new Diagnostic("dé 1/A.java", 2, 11, "compiler.err.expected", "';' expected")),
        compile(unit(source("dé 1/A.java", "class A {\r\n\tint x = 1\r\n}"))).diagnostics());
  }

  @Test
  void reportsAPublicClassInTheWrongFile() {
    assertEquals(
        "compiler.err.class.public.should.be.in.file",
        compile(unit("public class B {}")).diagnostics().getFirst().code());
  }

  @Test
  void loadsOnlyTheSourcesThatAreNeededWhereverTheyAre() {
    Unit unit =
        unit(
            source(
                "x/A.java",
                "package shop; class A { Till till; Drawer drawer; util.Sums sums; class In {} }"),
            source("y/Bits.java", "package shop;\nclass Till {}\nclass Drawer {}"),
            source("Sums.java", "package util; public class Sums {}"),
            source("Unused.java", "package shop; class Unused { oops }"));
    checkClasses(unit, "shop.A", "shop.A$In", "shop.Till", "shop.Drawer", "util.Sums");
    assertEquals(List.of("shop.A", "shop.A$In"), compile(unit).targetClasses());
  }

  @Test
  void blamesANeededNeighbourForItsOwnError() {
    assertEquals(
        "Broken.java",
        compile(unit(source("A.java", "class A { Broken b; }"), BROKEN))
            .diagnostics()
            .getFirst()
            .file());
  }

  @Test
  void prefersTheTargetsFolder() {
    checkClasses(
        unit(
            source("two/A.java", "class A { int x = B.TWO; }"),
            source("one/B.java", "class B {}"),
            source("two/B.java", "class B { static int TWO; }")),
        "A",
        "B");
  }

  @Test
  void dropsOptionalSourcesThatDoNotCompile() {
    Unit unit =
        unit(
            source("A.java", "class A {}"),
            source("Uses.java", "class Uses { Broken b; }"),
            source("Good.java", "class Good extends A {}"),
            source("Again.java", "class A {}"),
            source("Deep.java", "class Deep { int x = " + "(".repeat(600)),
            BROKEN);
    checkClasses(
        withOptional(unit, "Uses.java", "Good.java", "Again.java", "Deep.java", "Broken.java"),
        "A",
        "Good");
  }

  @Test
  void acceptsAFileWithNoClass() {
    checkClasses(unit("// nothing yet"));
  }

  @Test
  void compilesTestsWithHelpersAndWhateverElseTheyNeed() {
    Unit unit =
        unit(
            source("A.java", "class A {}"),
            source("B.java", "class B {}"),
            source("Aid.java", "class Aid { stale }"),
            BROKEN);
    Service.Compiled compiled =
        compileTests(
            unit,
            "class ATest { @org.junit.Test @org.junit.jupiter.api.Test public void t() { new A();"
                + " new B(); new Aid(); } }",
            source("Aid.java", "class Aid {}"));
    assertEquals(List.of(), compiled.diagnostics());
    assertEquals(Set.of("ATest", "Aid", "B"), compiled.classes().keySet());
  }

  @Test
  void compilesTestsAgainstTheLatestText() {
    String test = "class ATest { int x = A.one(); }";
    assertEquals(
        List.of(),
        compileTests(unit("class A { static int one() { return 1; } }"), test).diagnostics());
    assertEquals(
        "ATest.java", compileTests(unit("class A {}"), test).diagnostics().getFirst().file());
    assertEquals("A.java", compileTests(unit("class A {"), test).diagnostics().getFirst().file());
  }

  @Test
  void refusesDeepNestingAndCarriesOn() {
    for (String deep :
        List.of(
            "(".repeat(100_000) + "1" + ")".repeat(100_000),
            "x" + "+x".repeat(600),
            "!".repeat(500_000) + "x")) {
      Refusal refusal =
          assertThrows(Refusal.class, () -> compile(unit("class A { int x = " + deep + "; }")));
      assertTrue(refusal.getMessage().contains("nested"), refusal.getMessage());
    }
    checkClasses(
        unit("class A { String s = \"" + "(".repeat(600) + "\"; /* " + "{".repeat(600) + " */ }"),
        "A");
  }

  @Test
  void formats() {
    assertEquals(
        "class A {\n  int x;\n}\n",
        ask(Map.of("op", "format", "source", "class A{int x;}")).get("source").getAsString());
    assertThrows(Refusal.class, () -> ask(Map.of("op", "format", "source", "class A{")));
  }
}

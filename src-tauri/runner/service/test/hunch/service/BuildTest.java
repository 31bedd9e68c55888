package hunch.service;

import static hunch.service.Fixtures.ask;
import static hunch.service.Fixtures.source;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hunch.common.Channel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

class BuildTest {
  private static final Source CALLER =
      source("B.java", "package shop; class B { int g() { return new A().f(1); } }");

  @TempDir Path out;

  private FolderBuilder.Built build(Source... sources) {
    List<String> jars = List.of(System.getProperty("hunch.jars") + "/junit.jar");
    return Channel.GSON.fromJson(
        ask(Map.of("op", "build", "sources", sources, "classpath", jars, "out", out.toString())),
        FolderBuilder.Built.class);
  }

  private FolderBuilder.BuiltFile buildA(String members) {
    FolderBuilder.Built built = build(source("A.java", "package shop; class A {" + members + "}"));
    assertEquals(List.of(), built.diagnostics());
    return built.files().get("A.java");
  }

  @Test
  void writesClassesThatKeepTheirLinesAndNames() throws IOException {
    assertEquals(
        List.of("shop.A", "shop.A$1", "shop.A$In"),
        buildA("Object f(int age) { return new In() {}; } class In {}").classes());
    ClassNode type = new ClassNode();
    new ClassReader(Files.readAllBytes(out.resolve("shop/A.class"))).accept(type, 0);
    MethodNode method = type.methods.getLast();
    assertEquals("A.java", type.sourceFile);
    assertEquals("age", method.parameters.getFirst().name);
    assertTrue(method.instructions.get(1) instanceof LineNumberNode);
  }

  @Test
  void anErrorWritesNothing() {
    FolderBuilder.Built built = build(source("Fine.java", "class Fine {}"), CALLER);
    assertEquals("B.java", built.diagnostics().getFirst().file());
    assertNull(built.files());
    assertEquals(List.of(), List.of(out.toFile().list()));
  }

  @Test
  void seesTheFolderAsItIsNowAndPrefersSources() throws IOException {
    buildA("int f(int n) { return n; }");
    assertEquals(List.of(), build(CALLER).diagnostics());
    buildA("");
    assertEquals(1, build(CALLER).diagnostics().size());
    Source mended = source("A.java", "package shop; class A { int f(int n) { return 0; } }");
    assertEquals(List.of(), build(CALLER, mended).diagnostics());
    Files.delete(out.resolve("shop/A.class"));
    assertEquals(1, build(CALLER).diagnostics().size());
  }

  @Test
  void bugsCanBePlantedInChosenLinesOfOneBuiltFile() {
    Source target =
        source(
            "B.java",
            "package shop; class B {\nint g() { return 2; }\nint h() { return new A().f(1); } }");
    buildA("int f(int n) { return n; }");
    build(target);
    Unit unit = new Unit("B.java", List.of(target), null, List.of(out.toString()));
    BugPlanter.Planted planted =
        Channel.GSON.fromJson(
            ask(Map.of("op", "mutate", "unit", unit, "lines", List.of(3))),
            BugPlanter.Planted.class);
    assertEquals(List.of(3), planted.bugs().stream().map(BugPlanter.Bug::line).distinct().toList());
    assertEquals(planted.bugs().size(), planted.planted());
  }

  @Test
  void filesWithoutClassesAreAnsweredToo() {
    FolderBuilder.Built built =
        build(
            source("package-info.java", "package shop;"),
            source("module-info.java", "module shop {}"));
    assertEquals(List.of(), built.files().get("package-info.java").classes());
    assertEquals(List.of(), built.files().get("module-info.java").classes());
    assertEquals(Map.of(), build().files());
  }

  @Test
  void bodiesAndPrivateMembersLeaveTheShapeAlone() {
    assertEquals(
        buildA("static int x; int f(int n) { return n; } enum E { P, Q {} }").shape(),
        buildA(
                """
                enum E { P, Q {}; private static Object first = new Object() {}; }
                private int kept;
                private class Own { int open; }
                int f(int other) {
                  assert other > 0;
                  class Local { class Deep {} }
                  Runnable later = () -> new Object() {};
                  switch (Thread.State.NEW) { case NEW: return java.util.Map.entry(1, 2).getKey(); }
                  return 0;
                }
                static int x = 5;
                """)
            .shape());
  }

  @Test
  void whateverOthersCanCompileAgainstChangesTheShape() {
    List<String> variants =
        List.of(
            "void f() {}",
            "void f(int n) {}",
            "static void f() {}",
            "void f() throws Exception {}",
            "@Deprecated void f() {}",
            "java.util.List<String> x;",
            "java.util.List<Long> x;",
            "class In {}",
            "static class In {}",
            "class In implements Cloneable {}",
            "@interface In { int n() default 1; }",
            "@interface In { int n(); }",
            "private class Base {} class In extends Base {}",
            "private class Base { void f() {} } class In extends Base {}");
    assertEquals(
        variants.size(), variants.stream().map(text -> buildA(text).shape()).distinct().count());
  }

  @Test
  void constantsHaveAHashOfTheirOwn() {
    FolderBuilder.BuiltFile one = buildA("static final int N = 1;");
    FolderBuilder.BuiltFile two = buildA("static final int N = 2;");
    assertEquals(one.shape(), two.shape());
    assertNotEquals(one.constants(), two.constants());
    assertEquals("", buildA("private static final int N = 1; static int n = 2;").constants());
  }

  @Test
  void usesAreTheTopLevelClassesOutsideTheJdk() {
    build(
        source(
            "Others.java",
            """
            package shop;
            class Limits { static final int MOST = 3; }
            class Outer { class Middle { class Inner {} } }
            class Element {}
            class Odd$Name {}
            class Unused {}
            """));
    assertEquals(
        List.of(
            "org.junit.jupiter.api.Test",
            "shop.Element",
            "shop.Limits",
            "shop.Odd$Name",
            "shop.Outer"),
        buildA(
                """
                java.util.List<Element> all;
                Outer.Middle.Inner inner;
                @org.junit.jupiter.api.Test Object f() { return new Odd$Name[Limits.MOST][0]; }
                """)
            .uses());
  }
}

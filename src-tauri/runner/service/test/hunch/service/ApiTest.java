package hunch.service;

import static hunch.service.Fixtures.api;
import static hunch.service.Fixtures.firstClass;
import static hunch.service.Fixtures.lines;
import static hunch.service.Fixtures.source;
import static hunch.service.Fixtures.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ApiTest {
  private static void checkMethods(String text, String expected) {
    assertEquals(expected, lines(firstClass(text).methods(), ApiTest::show));
  }

  private static String show(Api.Member member) {
    return (member.hidden() ? "hidden " : "")
        + (member.isStatic() ? "static " : "")
        + show(member.returns())
        + " "
        + member.name()
        + member.params().stream()
            .map(param -> show(param.type()) + " " + param.name())
            .collect(Collectors.joining(", ", "(", ")"));
  }

  private static String show(JsonElement type) {
    if (type.isJsonPrimitive()) {
      return type.getAsString();
    }
    Collection<JsonElement> parts =
        type.isJsonArray()
            ? type.getAsJsonArray().asList()
            : type.getAsJsonObject().asMap().values();
    String text = parts.stream().map(ApiTest::show).collect(Collectors.joining(" ")).strip();
    return parts.size() > 1 ? "<" + text + ">" : text;
  }

  private static void checkEffects(String members, String expected) {
    Api.ClassInfo type = firstClass("import java.util.*; class A {" + members + "}");
    assertEquals(
        expected,
        lines(
            type.methods(),
            method ->
                method.name() + " " + new TreeSet<>(method.effects()) + " " + method.changes()));
  }

  @Test
  void describesTypes() {
    checkMethods(
        """
        import java.util.*;
        class A {
          enum E { X }
          static char a(Integer n, String[][] grid, double... rest) { return 0; }
          private void b(ArrayList<? extends Number> list, Map<String, E> map, Set raw) {}
          <T extends Comparable<T>> T c(Optional<A> maybe) { return null; }
          public static void main(String[] args) {}
        }\
        """,
        """
        static char a(<boxed int> n, <array <array string>> grid, <array double> rest)
        hidden void b(<collection java.util.ArrayList <class java.lang.Number>> list, \
        <map java.util.Map string <enum A.E>> map, <collection java.util.Set <class java.lang.Object>> raw)
        <variable T <class java.lang.Comparable <variable T>>> c(<class java.util.Optional <class A>> maybe)
        """);
  }

  @Test
  void inheritsWithTypeArgumentsSubstituted() {
    checkMethods(
        """
        interface Named { default String name() { return ""; } static void make() {} int size(); }
        class Box<T> { void put(T item) {} T take() { return null; } public int size() { return 0; } private void own() {} }
        class A extends Box<String> implements Named { String take() { return ""; } }\
        """,
        """
        string take()
        void put(string item)
        int size()
        string name()
        """);
  }

  @Test
  void listsImplicitMembers() {
    checkMethods(
        "record A(int x) {}",
        "string toString()\nboolean equals(<class java.lang.Object> o)\nint x()\n");
    checkMethods(
        "enum A { UP }",
        "static <array <enum A>> values()\nstatic <enum A> valueOf(string name)\n");
    assertEquals(
        "<class A> A(int x)\n",
        lines(firstClass("record A(int x) { A { } }").constructors(), ApiTest::show));
    assertEquals("<class A> A()\n", lines(firstClass("class A {}").constructors(), ApiTest::show));
    assertEquals(List.of("UP", "DOWN"), firstClass("enum A { UP { }, DOWN }").constants());
  }

  @Test
  void hidesACompactFile() {
    Api.ClassInfo type =
        firstClass("// Twice n.\nint twice(int n) { return 2 * n; }\nvoid main() {}");
    assertTrue(type.hidden());
    assertEquals("A", type.binaryName());
    assertEquals("hidden int twice(int n)\n", lines(type.methods(), ApiTest::show));
    assertEquals("Twice n.", type.methods().getFirst().doc());
    assertFalse(type.program().main().isStatic());
  }

  @Test
  void ordersClassesAndSaysWhatTheyAre() {
    Api api =
        api(
            unit(
                source(
                    "A.java",
                    "package p; interface I {}\n"
                        + "abstract class A implements I { class In {} private static class Own {}"
                        + " q.B b; Object o = new Object() {}; }"),
                source("B.java", "package q; public class B extends Exception {}\nclass C {}")));
    assertEquals(
        """
        p.A abstract target [p.I]
        p.I interface target []
        p.A$In class target inner []
        p.A$Own class target hidden []
        q.B class [java.lang.Exception, java.lang.Throwable]
        q.C class hidden []
        """,
        lines(
            api.classes(),
            type ->
                type.binaryName()
                    + " "
                    + type.kind()
                    + (type.inTarget() ? " target" : "")
                    + (type.hidden() ? " hidden" : "")
                    + (type.inner() ? " inner " : " ")
                    + type.supertypes()));
    assertEquals("p", api.packageName());
  }

  @Test
  void findsExceptions() {
    String text =
        "import java.io.IOException; import java.util.*; class A { void a() throws"
            + " InterruptedException { throw new Oops(); } }\n"
            + "class Oops extends Error {}";
    assertEquals(
        List.of("java.io.IOException", "java.lang.InterruptedException", "Oops"),
        api(unit(text)).exceptions());
  }

  @Test
  void findsStaticState() {
    Map.of(
            "static int n;",
            true,
            "static final int[] N = {1};",
            true,
            "enum E { X; int n; }",
            true,
            "int n; static final String S = \"\"; enum E { X } static final java.util.List<String>"
                + " L = java.util.List.of(\"a\");",
            false)
        .forEach(
            (members, expected) ->
                assertEquals(
                    expected, api(unit("class A {" + members + "}")).staticState(), members));
  }

  @Test
  void readsCommentsAndLines() {
    String text =
        """
        class A {
          /**
           * Adds {@code n} <b>coins</b>.
           * @param n how many
           */
          @Deprecated
          void a(int n) {
          } // end of a
          void b() {}
          // Two lines
          // of text
          // return 5;
          void c() {}
          // Far away

          void d() {}
          /* Short. %s */ void e() {}
        }\
        """
            .formatted("word ".repeat(50));
    assertEquals(
        "7-8 Adds n coins.\n9-9\n13-13 Two lines of text\n16-16\n17-17 Short.\n",
        lines(
            firstClass(text).methods(),
            method -> method.line() + "-" + method.endLine() + " " + method.doc()));
  }

  @Test
  void followsEffectsThroughCalls() {
    checkEffects(
        """
        Random seeded = new Random(1), loose = new Random();
        void say() { System.out.println(); }
        void quit() { say(); System.exit(0); }
        void each(List<String> all) { all.forEach(System.out::println); }
        int fixed() { return seeded.nextInt(6); }
        int roll() { return loose.nextInt(6); }
        int parse(String s) { return new Scanner(s).nextInt(); }
        int given(Scanner in) { return in.nextInt(); }
        void box() { javax.swing.JOptionPane.showMessageDialog(null, java.time.LocalDate.now()); }
        """,
        """
        say [PRINTS] []
        quit [PRINTS, EXITS] []
        each [PRINTS] []
        fixed [] []
        roll [VARIES] []
        parse [] []
        given [READS] []
        box [DIALOGS, VARIES] []
        """);
  }

  @Test
  void tellsChangedFieldsFromChangedArguments() {
    checkEffects(
        """
        int n; List<A> all = new ArrayList<>();
        void bump() { this.n++; }
        void keep(A other) { all.add(other); }
        void give(int k, A other) { other.bump(); k++; }
        void bumpAll() { all.forEach(each -> each.bump()); }
        A fresh() { A made = new A(); made.bump(); return made; }
        void rows(int[][] grid) { for (int[] row : grid) row[0] = 1; }
        void via(int[] a, int[][] b) { rows(b); }
        int[] sorted(int[] a) { int[] copy = a.clone(); Arrays.sort(copy); return copy; }
        void sort(List<Integer> list) { Collections.sort(list); }
        """,
        """
        bump [MUTATES] []
        keep [MUTATES] []
        give [] [1]
        bumpAll [MUTATES] []
        fresh [] []
        rows [] [0]
        via [] [1]
        sorted [] []
        sort [] [0]
        """);
  }

  @Test
  void namesArguments() {
    Api.Program program =
        firstClass(
                "class A { static void main(String... v) { int w = Integer.parseInt(v[0]);"
                    + " IO.println(v[1]); more(v); } static void more(String[] all) { String unit;"
                    + " unit = all[2]; } }")
            .program();
    assertTrue(program.usesArgs());
    assertEquals(List.of("w", "", "unit"), program.argNames());
    assertFalse(firstClass("class A { void main(String[] args) {} }").program().usesArgs());
    assertNull(firstClass("class A { private static void main(String[] args) {} }").program());
  }
}

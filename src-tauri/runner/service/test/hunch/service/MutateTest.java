package hunch.service;

import static hunch.service.Fixtures.ask;
import static hunch.service.Fixtures.compile;
import static hunch.service.Fixtures.lines;
import static hunch.service.Fixtures.source;
import static hunch.service.Fixtures.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hunch.common.Channel;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MutateTest {
  /** Holds every construct that changes how a mutant is compiled. Each part adds to {@code run}. */
  private static final String AWKWARD =
      """
      import java.util.*;
      import java.util.function.*;
      public class A extends B {
        static final int STEP = 3, STRIDE = STEP * 2;
        enum Coin { SMALL(1), BIG(5); final int worth; Coin(int worth) { this.worth = worth; } }
        record Span(int from, int to) { Span { if (to < from) to = from; } }
        static byte small = 127;
        IntUnaryOperator twice = n -> n * 2;
        int[] sizes = {4, 7};
        final String name;
        A() { this("a"); }
        A(String name) { super(2); this.name = name + "!"; }
        int lambdas(int n) { return List.of(n, 9).stream().map(x -> x+-n).mapToInt(x -> twice.applyAsInt(x)).sum(); }
        String guarded(Object o) {
          StringBuilder log = new StringBuilder();
          try {
            if (o instanceof Span(int from, int to) && to > 1) log.append(to / from);
          } catch (ArithmeticException e) {
            log.append(e.getStackTrace()[0].getLineNumber());
          } finally {
            log.append('f');
          }
          return log.toString();
        }
        int inner(int n) { return new IntSupplier() { public int getAsInt() { return n - 1; } }.getAsInt() % 4; }
        int days(java.time.Month month) { return switch (month) { case MAY -> 31; default -> 0; }; }
        public static String run() {
          A a = new A();
          return List.of(a.name, a.base, a.step(), small, a.sizes[1], a.lambdas(2), a.guarded(new Span(0, 2)),
              a.inner(7), a.days(java.time.Month.MAY), Coin.BIG.worth).toString();
        }
      }
      """;

  private static final Source PARENT =
      source(
          "B.java",
          "class B { int base; B(int base) { this.base = base; } int step() { return A.STRIDE; }"
              + " }");

  private static BugPlanter.Planted plant(Unit unit, int limit) {
    BugPlanter.Planted planted =
        Channel.GSON.fromJson(
            ask(Map.of("op", "mutate", "unit", unit, "limit", limit)), BugPlanter.Planted.class);
    assertEquals(List.of(), planted.diagnostics());
    return planted;
  }

  private static List<BugPlanter.Bug> bugs(String members) {
    return plant(unit("class A {\n" + members + "\n}"), 1000).bugs();
  }

  private static void check(String members, String expected) {
    assertEquals(expected, lines(bugs(members), bug -> bug.change() + ": " + bug.after().strip()));
  }

  /** What {@code A.run()} gives. Every class is linked, so that the JVM verifies it. */
  private static String run(Map<String, String> classes) throws ReflectiveOperationException {
    ClassLoader loader =
        new ClassLoader(null) {
          @Override
          protected Class<?> findClass(String name) {
            byte[] bytes = Base64.getDecoder().decode(classes.get(name));
            return defineClass(name, bytes, 0, bytes.length);
          }
        };
    for (String name : classes.keySet()) {
      loader.loadClass(name).getDeclaredMethods();
    }
    try {
      return String.valueOf(loader.loadClass("A").getMethod("run").invoke(null));
    } catch (InvocationTargetException thrown) {
      return thrown.getCause().getClass()
          + " at "
          + thrown.getCause().getStackTrace()[0].getLineNumber();
    }
  }

  @Test
  void everyBugBehavesAsItsLineSays() throws ReflectiveOperationException {
    Unit unit = unit(source("A.java", AWKWARD.replace("\n", "\r\n")), PARENT);
    Map<String, String> original = compile(unit).classes();
    List<BugPlanter.Bug> bugs = plant(unit, 1000).bugs();
    assertTrue(bugs.size() > 35, "only " + bugs.size());
    for (BugPlanter.Bug bug : bugs) {
      List<String> lines = new ArrayList<>(AWKWARD.lines().toList());
      assertEquals(bug.before(), lines.set(bug.line() - 1, bug.after()));
      Service.Compiled edited = compile(unit(source("A.java", String.join("\n", lines)), PARENT));
      assertEquals(List.of(), edited.diagnostics(), bug.after());
      Map<String, String> patched = new HashMap<>(original);
      patched.putAll(bug.classes());
      assertEquals(run(edited.classes()), run(patched), bug.after());
    }
  }

  @Test
  void plantsEachKind() {
    check(
        """
        int f(int n, java.util.List<String> all) {
          if (n >= 10 && !all.isEmpty())
            all.add("big");
          n += 2;
          return n;
        }\
        """,
        """
        `>=` became `>`: if (n > 10 && !all.isEmpty())
        `>=` became `<`: if (n < 10 && !all.isEmpty())
        `10` became `9`: if (n >= 9 && !all.isEmpty())
        `&&` became `||`: if (n >= 10 || !all.isEmpty())
        `!` was removed: if (n >= 10 && all.isEmpty())
        the call to `add` was removed: {}
        `"big"` became `""`: all.add("");
        `+=` became `-=`: n -= 2;
        `2` became `3`: n += 3;
        it returns `0` instead: return 0;
        """);
  }

  @Test
  void leavesPromptsMessagesAndLayoutAlone() {
    check(
        """
        static final String BAD = "bad";
        java.util.Scanner in = new java.util.Scanner(System.in);
        void ask(String what, int i) { System.out.print(what + (i + 1) + ": "); }
        void f(int i) {
          System.out.println("Hello");
          System.out.println("=====");
          ask("Age", i); i = in.nextInt();
          in.close();
          while (true) throw new IllegalStateException(BAD);
        }\
        """,
        """
        the call to `println` was removed:
        `"Hello"` became `""`: System.out.println("");
        the call to `ask` was removed: i = in.nextInt();
        """);
  }

  @Test
  void dropsEditsThatDoNotCompile() {
    check(
        "void f(boolean b) { int n; if (b && (n = f()) == f()) f(n); }\n"
            + "native int f(); native void f(int n);",
        """
        `==` became `!=`: void f(boolean b) { int n; if (b && (n = f()) != f()) f(n); }
        the call to `f` was removed: void f(boolean b) { int n; if (b && (n = f()) == f()) {} }
        """);
  }

  @Test
  void worksInACompactFile() {
    BugPlanter.Bug bug =
        plant(unit("int one() { return 1; }\nvoid main() {}"), 9).bugs().getFirst();
    assertEquals(List.of("one", Set.of("A")), List.of(bug.method(), bug.classes().keySet()));
  }

  @Test
  void saysWhichLinesReachABug() {
    assertEquals(
        "LIMIT 2 []\nf 5 [4, 5]\n",
        lines(
            bugs("static final int LIMIT = 5;\nvoid f() {\nint n =\n1;\n}"),
            bug -> bug.method() + " " + bug.line() + " " + bug.reach()));
  }

  @Test
  void idsAreDistinctAndSurviveEditsElsewhere() {
    String method = "void f(int n) {\nn++;\nn++;\n}";
    List<String> ids = bugs(method).stream().map(BugPlanter.Bug::id).toList();
    assertEquals(2, Set.copyOf(ids).size());
    assertTrue(
        bugs("void g(int n) {\nn++;\n}\n" + method).stream()
            .map(BugPlanter.Bug::id)
            .toList()
            .containsAll(ids));
  }

  @Test
  void samplesEvenlyAndRepeatably() {
    Unit unit =
        unit(
            "class A { int f(int n) {"
                + "n = n * 2;".repeat(150)
                + "return n; } int g(int n) { return n < 3 ? n - 1 : 7; } }");
    BugPlanter.Planted sample = plant(unit, 6);
    assertEquals(308, sample.planted());
    assertEquals(
        Map.of("f", 3L, "g", 3L),
        sample.bugs().stream()
            .collect(Collectors.groupingBy(BugPlanter.Bug::method, Collectors.counting())));
    assertEquals(sample, plant(unit, 6));
    assertEquals(308, plant(unit, 1000).bugs().size());
  }
}
